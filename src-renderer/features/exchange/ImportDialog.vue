<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, reactive, ref } from 'vue'
import { offersIn } from '@shared/campaign/catalog'
import { codexNamed } from '@shared/campaign/imports'
import { formatNumber, listed } from '@shared/core/words'
import { usualOffer } from '@shared/exchange/import/plans'
import { calendarNamesIn, type Source } from '@shared/exchange/import/source'
import { batchOf, type PreviewLine } from '@shared/exchange/import/trial'
import { recordOptions } from '@shared/rules/model/fields'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { notify } from '@/composables/notices'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'
import ColumnMatcher from './ColumnMatcher.vue'
import { useImportForm } from './import-form'
import PreviewTable from './PreviewTable.vue'

const { source: file } = defineProps<{ source?: Source }>()
const campaign = useCampaign()
const typed = ref('')
const pasted = refDebounced(typed, 150)
const { state, playersWatching, choices, source, sheets, rows, layout, reading, preview, refusal, progress } =
  useImportForm(file, pasted)
/** The ticks that the GM has changed, by the line's key. */
const ticks = reactive(new Map<string, boolean>())
const characters = recordOptions(Object.values(state.characters))

const offers = offersIn(state, 'queue')
choices.offer = usualOffer(offers)?.key
const calendars = computed(() =>
  (source.value ? calendarNamesIn(source.value) : []).map((label, index) => ({ value: String(index), label })),
)
const isNewCodex = computed(() => reading.value?.codices.some(({ value }) => !codexNamed(state, value.name)))

const numbered = computed(() =>
  (['calendars', 'codices', 'houseRules', 'activities', 'facilities', 'markets'] as const).every(
    (list) => !reading.value?.[list].length,
  ),
)
const isTicked = ({ key, ticked }: PreviewLine) => ticks.get(key) ?? ticked
const isReady = computed(() => Boolean(preview.value?.lines.length) && typed.value === pasted.value)

async function submit() {
  const { lines: all, skipped } = preview.value!
  const lines = all.filter(isTicked)
  const count = (wanted: string) => lines.filter(({ action }) => action === wanted).length
  if (count('same') === lines.length)
    return notify(
      'Nothing changed',
      lines.length < all.length ? 'No change was ticked.' : 'The campaign has all of that already.',
    )
  await campaign.run({ type: 'import.bringIn', ...batchOf(lines) })
  const counts = Object.entries({ added: count('add'), updated: count('update'), skipped: skipped.length })
  const tally = counts.filter(([, number]) => number > 0).map(([what, number]) => `${formatNumber(number)} ${what}`)
  notify('Imported', `${listed(tally)}. Undo takes it back.`)
}

useGuideTopic('guide/import-and-export')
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
    :disabled="!isReady"
  >
    <FormField v-if="!file" label="Cells" help="Copy prices, characters or projects, with their row of headers." wide>
      <UTextarea v-model="typed" :rows="source ? 3 : 8" class="w-full" :ui="{ base: 'font-mono whitespace-pre' }" />
    </FormField>
    <ColumnMatcher v-if="rows && layout" v-model="layout" :rows :state :players-watching>
      <template #first>
        <FormField v-if="sheets.length > 1" label="Sheet">
          <ChoiceInput
            v-model="choices.sheet"
            :options="sheets.map(({ name }, index) => ({ value: String(index), label: name }))"
          />
        </FormField>
      </template>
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
    <UAlert
      v-if="refusal"
      role="alert"
      class="col-span-full"
      :color="layout?.unsure ? 'warning' : 'error'"
      variant="subtle"
      :description="refusal"
    />
    <div v-else-if="progress !== null" class="col-span-full space-y-2">
      <p class="text-muted">Reading a long list. Cancel stops it, and changes nothing.</p>
      <UProgress :model-value="Math.round(progress * 100)" aria-label="Reading" />
    </div>
    <PreviewTable v-else-if="preview" :preview :numbered :is-ticked @tick="(key, on) => ticks.set(key, on)">
      <template #default="{ line }">
        <ChoiceInput
          v-if="line.canMatch && characters.length > 0"
          :model-value="choices.sameAs.get(line.name)"
          :options="characters.map(({ value, label }) => ({ value, label: `The same as ${label}` }))"
          blank="Someone new"
          :aria-label="`Who ${line.name} is`"
          size="sm"
          class="mt-1 w-64"
          @update:model-value="$event ? choices.sameAs.set(line.name, $event) : choices.sameAs.delete(line.name)"
        />
      </template>
    </PreviewTable>
  </FormDialog>
</template>
