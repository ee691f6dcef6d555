<script setup lang="ts">
import { partition } from 'es-toolkit'
import { computed } from 'vue'
import { MOST_COUNTED, whatCanBeMade, type Possibility } from '@shared/campaign/harvest'
import { isPart } from '@shared/campaign/projects'
import { itemLabel } from '@shared/campaign/work'
import { recipeLink, recipeTitle } from '@shared/rules/model/codex'
import { ingredientsText } from '@shared/rules/model/recipe-needs'
import type { Item } from '@shared/rules/model/world'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import { dateColumn, moneyColumn, NOTHING, recordColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { workFrom } from '../codices/work-from'
import { openProjectDialog } from '../projects/open'
import { openHarvest } from './open'
import RecipeNeeds from './RecipeNeeds.vue'

const campaign = useCampaign()
const recipes = computed(() => partition(whatCanBeMade(campaign.state), ({ short }) => !short))
const parts = computed(() => Object.values(campaign.state.items).filter(isPart))
const hasRecipes = computed(() => recipes.value.some((some) => some.length > 0))

const recipeColumns: Columns<Possibility> = [
  { label: 'Item', text: ({ recipe }) => recipeTitle(recipe), class: 'font-semibold' },
  recordColumn('Crafter', ({ crafter }) => crafter),
  { label: 'Ingredients', slot: 'ingredients', sortBy: ({ recipe }) => ingredientsText(recipe.ingredients) },
]
const readyColumns: Columns<Possibility> = [
  ...recipeColumns,
  {
    label: 'Enough for',
    figure: true,
    sortBy: ({ times }) => times,
    text: ({ times }) => `${times}${times < MOST_COUNTED ? '' : ' or more'}`,
  },
]
const shortColumns: Columns<Possibility> = [
  ...recipeColumns,
  { label: 'Still needs', text: ({ short }) => ingredientsText([short!]), class: 'font-semibold' },
]
const partColumns = computed((): Columns<Item> => [
  { label: 'Part', slot: 'part', sortBy: ({ name }) => name, class: 'font-semibold' },
  recordColumn('Owner', ({ owner }) => owner),
  { label: 'Tags', text: ({ tags }) => tags?.join(', ') || NOTHING },
  dateColumn('Spoils on', ({ spoilsOn }) => spoilsOn ?? null),
  moneyColumn('Worth', ({ valueCp }) => valueCp),
])

async function craft({ codex, recipe, crafter: to, handovers, pieces }: Possibility) {
  const before = campaign.state.items
  for (const { from, name, quantity, item } of handovers) {
    const given = await act(
      item
        ? { type: 'item.give', id: item, quantity, to }
        : { type: 'stock.move', from, to, ingredient: name, amount: quantity },
    )
    if (!given) return
  }
  const gained = Object.values(campaign.state.items).filter(({ id, owner }) => owner === to && before[id]?.owner !== to)
  workFrom(campaign.state, codex, recipe, [...pieces, ...gained.map(({ id }) => id)])[0]?.onSelect()
}

const makeFrom = ({ id, name, owner }: Item) =>
  openProjectDialog({
    plan: { ...(campaign.state.characters[owner] && { crafter: owner }), madeFrom: [{ item: id, name, quantity: 1 }] },
  })
</script>

<template>
  <PageHeader title="What can we make?">
    <template #lead>From all that the party holds, and the recipes that they can read.</template>
    <ActionButton label="Record a harvest" icon="i-lucide-bone" @click="void openHarvest()" />
  </PageHeader>
  <EmptyState
    v-if="!hasRecipes && parts.length === 0"
    icon="i-lucide-cooking-pot"
    title="Nothing to work with yet"
    text="Record what the party takes from a creature or a place. Recipes in their codices appear here once at most one ingredient is missing."
  />
  <template v-if="hasRecipes">
    <PageSection title="Ready to make" flush>
      <DataTable
        :rows="recipes[0]"
        :columns="readyColumns"
        :row-key="recipeLink"
        empty="No recipe has all of its ingredients."
      >
        <template #ingredients="{ row }"><RecipeNeeds :possibility="row" /></template>
        <template #actions="{ row }">
          <ActionButton
            :label="row.handovers.length > 0 ? 'Hand over and craft' : 'Craft it'"
            :about="recipeTitle(row.recipe)"
            color="neutral"
            variant="outline"
            size="sm"
            @click="void craft(row)"
          />
        </template>
      </DataTable>
    </PageSection>
    <PageSection title="One ingredient short" flush>
      <DataTable
        :rows="recipes[1]"
        :columns="shortColumns"
        :row-key="recipeLink"
        empty="No recipe lacks just one ingredient."
      >
        <template #ingredients="{ row }"><RecipeNeeds :possibility="row" /></template>
      </DataTable>
    </PageSection>
  </template>
  <PageSection v-if="parts.length > 0" title="Parts on hand" flush>
    <DataTable :rows="parts" :columns="partColumns" full-height>
      <template #part="{ row }"><RecordLink :id="row.id" :label="itemLabel(row)" /></template>
      <template #actions="{ row }">
        <ActionButton
          label="Make something from it"
          :about="row.name"
          color="neutral"
          variant="outline"
          size="sm"
          @click="void makeFrom(row)"
        />
      </template>
    </DataTable>
  </PageSection>
</template>
