<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, ref } from 'vue'
import { offersIn } from '@shared/campaign/catalog'
import { codexNamed } from '@shared/campaign/imports'
import { Refused } from '@shared/core/refused'
import { formatNumber, listed } from '@shared/core/words'
import { usualOffer } from '@shared/exchange/import/plans'
import { calendarNamesIn, type Source } from '@shared/exchange/import/source'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { notify } from '@/composables/notices'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import ColumnMatcher from './ColumnMatcher.vue'
import { useImportForm } from './import-form'
import PreviewTable from './PreviewTable.vue'

const { source: file } = defineProps<{ source?: Source }>()
const campaign = useCampaign()
const typed = ref('')
const pasted = refDebounced(typed, 150)
const { state, choices, source, rows, layout, reading, preview, refusal } = useImportForm(file, pasted)

const offers = offersIn(state, 'queue')
choices.offer = usualOffer(offers)?.key
const calendars = computed(() =>
  (source.value ? calendarNamesIn(source.value) : []).map((label, index) => ({ value: String(index), label })),
)
const isNewCodex = computed(() => reading.value?.codices.some(({ value }) => !codexNamed(state, value.name)))

async function submit() {
  if (!preview.value || typed.value !== pasted.value)
    throw new Refused(refusal.value ? 'Nothing can be imported yet.' : 'Paste some cells first.')
  const { batch, lines, skipped } = preview.value
  const count = (wanted: string) => lines.filter(({ action }) => action === wanted).length
  if (lines.length === 0) throw new Refused('There is nothing to import.')
  if (count('same') === lines.length) return notify('Nothing changed', 'The campaign has all of that already.')
  await campaign.run({ type: 'import.bringIn', ...batch })
  const counts = Object.entries({ added: count('add'), updated: count('update'), skipped: skipped.length })
  const tally = counts.filter(([, number]) => number > 0).map(([what, number]) => `${formatNumber(number)} ${what}`)
  notify('Imported', `${listed(tally)}. Undo takes it back.`)
}
</script>

<template>
  <FormDialog
    :title="file ? `Import ${file.name}` : 'Paste from a spreadsheet'"
    :description="
      reading ? `${reading.format}. Nothing changes until you press Import.` : 'Nothing changes until you press Import.'
    "
    action="Import"
    size="wide"
    :submit
  >
    <FormField v-if="!file" label="Cells" help="Copy prices, characters or projects, with their row of headers." wide>
      <UTextarea v-model="typed" :rows="source ? 3 : 8" class="w-full" :ui="{ base: 'font-mono whitespace-pre' }" />
    </FormField>
    <ColumnMatcher v-if="rows && layout" v-model="layout" :rows :state>
      <FormField v-if="layout.kind === 'projects' && offers.length > 1" label="Work, where a row names none">
        <ChoiceInput v-model="choices.offer" :options="offers.map(({ key, label }) => ({ value: key, label }))" />
      </FormField>
    </ColumnMatcher>
    <FormField v-if="calendars.length > 1" label="Calendar">
      <ChoiceInput v-model="choices.calendar" :options="calendars" />
    </FormField>
    <FormField v-if="isNewCodex" label="Owner">
      <ChoiceInput v-model="choices.codexOwner" :options="accountOptions('Nobody yet')" />
    </FormField>
    <UAlert v-if="refusal" role="alert" class="col-span-full" color="error" variant="subtle" :description="refusal" />
    <PreviewTable v-else-if="preview" :preview :numbered="!reading?.calendars.length && !reading?.codices.length" />
  </FormDialog>
</template>
