<script setup lang="ts">
import { computed, ref } from 'vue'
import { catalogFor } from '@shared/campaign/catalog'
import { canRead, recipeSchema, type Codex, type Recipe, type RecipeSource } from '@shared/rules/model/codex'
import { defaultsOf } from '@shared/rules/model/fields'
import type { Fields } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import SuggestInput from '@/components/inputs/SuggestInput.vue'
import { useEdit } from '@/composables/edit'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'
import { usesGuilds } from '../guild-craft/rules'
import SourceField from './SourceField.vue'

const { codex, place } = defineProps<{ codex: Codex; place?: number }>()
const campaign = useCampaign()
const isNew = place === undefined
const values = ref<Fields>(isNew ? { ...defaultsOf(recipeSchema), item: '' } : plain(codex.recipes[place]!))
const recipe = computed(() => values.value as Recipe)
const source = ref<RecipeSource | null>(null)

const suggestions = [
  ...new Set(
    campaign.systems.flatMap((system) => catalogFor(campaign.state.catalog, system.catalog()).map(({ name }) => name)),
  ),
]
const hidden = usesGuilds(campaign.state) ? ['item'] : ['item', 'quality', 'difficulty', 'ingredientsOnly']

const submit = useEdit(() => ({
  type: 'codex.saveRecipe',
  id: codex.id,
  place,
  recipe: recipe.value,
  source: source.value,
}))
</script>

<template>
  <FormDialog
    :title="isNew ? 'Add a recipe' : 'Edit recipe'"
    :description="`In ${codex.name}`"
    :action="isNew ? 'Add recipe' : 'Save'"
    size="large"
    :submit
  >
    <FormField label="Item" name="recipe.item">
      <SuggestInput v-model="recipe.item" :suggestions />
    </FormField>
    <SchemaFields v-model="values" :schema="recipeSchema" path="recipe" :only="({ key }) => !hidden.includes(key)" />
    <SourceField
      v-if="isNew && canRead(codex, codex.holder)"
      v-model="source"
      :who="codex.holder"
      :recipes="[recipe]"
    />
  </FormDialog>
</template>
