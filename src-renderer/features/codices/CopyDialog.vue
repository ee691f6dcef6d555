<script setup lang="ts">
import { computed, ref } from 'vue'
import { recipesToCopy } from '@shared/campaign/codices'
import { addedId } from '@shared/campaign/ledger'
import { canRead, recipeTitle, type Codex, type RecipeSource } from '@shared/rules/model/codex'
import { recordOptions } from '@shared/rules/model/fields'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import SourceField from './SourceField.vue'

/** With a place, only that recipe is copied. */
const { codex, place } = defineProps<{ codex: Codex; place?: number }>()
const campaign = useCampaign()
const others = recordOptions(Object.values(campaign.state.codices).filter(({ id }) => id !== codex.id))
const places = place === undefined ? undefined : [place]
const into = ref<string | null>(null)
const name = ref(`Copy of ${codex.name}`)
const owner = ref(codex.holder)
const source = ref<RecipeSource | null>(null)
const target = computed(() => campaign.state.codices[into.value ?? ''])

async function submit() {
  const copy = { into: into.value, name: name.value, owner: owner.value, source: source.value }
  return addedId(await campaign.run({ type: 'codex.copy', id: codex.id, places, ...copy }), 'codices') ?? into.value
}
</script>

<template>
  <FormDialog
    :title="`Copy ${place === undefined ? codex.name : recipeTitle(codex.recipes[place]!)}`"
    action="Copy"
    size="small"
    :submit
  >
    <FormField label="Into" name="into" wide
      ><ChoiceInput v-model="into" :options="others" blank="A new codex"
    /></FormField>
    <template v-if="!target">
      <FormField label="Name" name="name" wide><UInput v-model="name" /></FormField>
      <FormField label="Owner" name="owner" wide>
        <ChoiceInput v-model="owner" :options="accountOptions('Someone else (not tracked)')" />
      </FormField>
    </template>
    <SourceField
      v-if="!target || canRead(target, target.holder)"
      v-model="source"
      :who="target?.holder ?? owner"
      :recipes="recipesToCopy(codex, places, target?.recipes ?? [])"
    />
  </FormDialog>
</template>
