<script setup lang="ts">
import { computed, ref } from 'vue'
import { listed } from '@shared/core/words'
import { gradeOf, RECIPE_QUALITIES, recipeTitle, type Codex } from '@shared/rules/model/codex'
import { ingredientsText } from '@shared/rules/model/recipe-needs'
import ActionButton from '@/components/ActionButton.vue'
import ActionMenu from '@/components/ActionMenu.vue'
import PageSection from '@/components/PageSection.vue'
import { numberColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { openDialog } from '@/composables/dialogs'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { usesGuilds } from '../guild-craft/rules'
import { copyCodex } from './open'
import { workFrom } from './work-from'

const { codex } = defineProps<{ codex: Codex }>()
const campaign = useCampaign()
const graded = computed(() => usesGuilds(campaign.state))

const SEARCH_FROM = 15
const byItem = new Intl.Collator('en', { numeric: true }).compare
const query = ref('')
const rows = computed(() =>
  codex.recipes
    .map((recipe, place) => ({ recipe, place }))
    .filter(({ recipe }) => recipe.item.toLowerCase().includes(query.value.trim().toLowerCase()))
    .sort((a, b) => byItem(a.recipe.item, b.recipe.item) || gradeOf(a.recipe.quality) - gradeOf(b.recipe.quality)),
)

const edit = (place?: number) => openDialog(import('./RecipeDialog.vue'), { codex, place })
const menu = (place: number) => [
  ...workFrom(campaign.state, codex, codex.recipes[place]!),
  { label: 'Edit', icon: 'i-lucide-pencil', onSelect: () => edit(place) },
  { label: 'Copy', icon: 'i-lucide-copy', onSelect: () => copyCodex(codex, place) },
  { label: 'Remove', icon: 'i-lucide-x', onSelect: () => act({ type: 'codex.removeRecipe', id: codex.id, place }) },
]

const columns = computed((): Columns<(typeof rows.value)[number]> => [
  { label: 'Item', slot: 'item', sortBy: ({ recipe }) => recipe.item },
  graded.value && {
    label: 'Quality',
    text: ({ recipe }) => RECIPE_QUALITIES[recipe.quality],
    sortBy: ({ recipe }) => gradeOf(recipe.quality),
  },
  graded.value && numberColumn('Difficulty', ({ recipe }) => recipe.difficulty),
  { label: 'Needs', slot: 'needs', sortBy: ({ recipe }) => ingredientsText(recipe.ingredients), class: 'min-w-44' },
])
</script>

<template>
  <PageSection title="Recipes" :flush="codex.recipes.length > 0">
    <template #actions>
      <UInput
        v-if="codex.recipes.length >= SEARCH_FROM || query"
        v-model="query"
        icon="i-lucide-search"
        aria-label="Find a recipe"
        size="sm"
        class="max-w-48"
      />
      <ActionButton label="Add recipe" icon="i-lucide-plus" size="sm" @click="edit()" />
    </template>
    <DataTable
      v-if="codex.recipes.length > 0"
      :rows
      :columns
      :row-key="({ place }) => place"
      empty="No recipe matches."
    >
      <template #item="{ row: { recipe } }">
        <span class="font-semibold text-highlighted">{{ recipe.item }}</span>
        <p v-if="recipe.notes" class="line-clamp-3 whitespace-pre-wrap text-muted">{{ recipe.notes }}</p>
      </template>
      <template #needs="{ row: { recipe } }">
        <p v-if="recipe.ingredients.length > 0">{{ ingredientsText(recipe.ingredients) }}</p>
        <p v-if="recipe.tools.length > 0" class="text-muted">
          Tools: {{ listed(recipe.tools.map(({ name }) => name)) }}
        </p>
        <p v-if="recipe.ingredients.length + recipe.tools.length === 0" class="text-muted">The usual materials</p>
      </template>
      <template #actions="{ row: { recipe, place } }">
        <ActionMenu
          :items="menu(place)"
          :about="recipeTitle(recipe)"
          :aria-label="`Actions for ${recipeTitle(recipe)}`"
          trailing-icon="i-lucide-ellipsis"
          variant="ghost"
          size="sm"
        /> </template
    ></DataTable>
    <p v-else class="text-muted">
      Its pages are blank. Add a recipe{{ graded ? ', or have its holder research one' : '' }}.
    </p>
  </PageSection>
</template>
