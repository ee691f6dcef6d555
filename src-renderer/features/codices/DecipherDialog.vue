<script setup lang="ts">
import { ref } from 'vue'
import type { CommandOf } from '@shared/campaign'
import { canRead, type Codex, type RecipeSource } from '@shared/rules/model/codex'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { characterOptions, fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import SourceField from './SourceField.vue'

const MEANS = { magic: 'Magic', skill: 'Skill with ciphers', key: 'Being given the key' }

const { codex } = defineProps<{ codex: Codex }>()
const campaign = useCampaign()
const options = characterOptions().filter(({ value }) => !canRead(codex, value))
const reader = ref(options.find(({ value }) => value === codex.holder)?.value ?? '')
const by = ref<CommandOf<'codex.decipher'>['by']>('magic')
const source = ref<RecipeSource | null>(codex.parted === 'stolen' ? 'theft' : null)

const submit = () =>
  campaign.run({ type: 'codex.decipher', id: codex.id, reader: reader.value, by: by.value, source: source.value })
</script>

<template>
  <FormDialog
    :title="`Decipher ${codex.name}`"
    description="From now on they can read it."
    action="Decipher"
    size="small"
    :submit
  >
    <FormField label="Reader" name="reader"><ChoiceInput v-model="reader" :options /></FormField>
    <FormField label="By" name="by"><ChoiceInput v-model="by" :options="fixedOptions(MEANS)" /></FormField>
    <SourceField v-model="source" :who="reader" :recipes="codex.recipes" />
  </FormDialog>
</template>
