<script setup lang="ts">
import { computed, ref } from 'vue'
import { listed } from '@shared/core/words'
import { gradeOf, RECIPE_QUALITIES, recipeTitle, type Codex } from '@shared/rules/model/codex'
import { ingredientsText } from '@shared/rules/model/recipe-needs'
import ActionMenu from '@/components/ActionMenu.vue'
import PageSection from '@/components/PageSection.vue'
import ShowMore from '@/components/ShowMore.vue'
import { openDialog } from '@/composables/dialogs'
import { act } from '@/composables/notices'
import { useFirstRows } from '@/composables/paging'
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
const pages = useFirstRows(() =>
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
      <UButton label="Add recipe" icon="i-lucide-plus" size="sm" @click="edit()" />
    </template>
    <table v-if="codex.recipes.length > 0" class="ruled">
      <thead>
        <tr>
          <th>Item</th>
          <template v-if="graded"
            ><th>Quality</th>
            <th class="figure">Difficulty</th></template
          >
          <th>Needs</th>
          <th><span class="sr-only">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ recipe, place } in pages.rows.value" :key="place">
          <td class="wrap-anywhere">
            <span class="font-semibold text-highlighted">{{ recipe.item }}</span>
            <p v-if="recipe.notes" class="line-clamp-3 whitespace-pre-wrap text-muted">{{ recipe.notes }}</p>
          </td>
          <template v-if="graded"
            ><td>{{ RECIPE_QUALITIES[recipe.quality] }}</td>
            <td class="figure">{{ recipe.difficulty }}</td></template
          >
          <td class="min-w-44 wrap-anywhere">
            <p v-if="recipe.ingredients.length > 0">{{ ingredientsText(recipe.ingredients) }}</p>
            <p v-if="recipe.tools.length > 0" class="text-muted">
              Tools: {{ listed(recipe.tools.map(({ name }) => name)) }}
            </p>
            <p v-if="recipe.ingredients.length + recipe.tools.length === 0" class="text-muted">The usual materials</p>
          </td>
          <td class="figure py-1">
            <ActionMenu
              :items="menu(place)"
              :aria-label="`Actions for ${recipeTitle(recipe)}`"
              trailing-icon="i-lucide-ellipsis"
              variant="ghost"
              size="sm"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="text-muted">
      Its pages are blank. Add a recipe{{ graded ? ', or have its holder research one' : '' }}.
    </p>
    <ShowMore :pages />
  </PageSection>
</template>
