<script setup lang="ts">
import { useSessionStorage } from '@vueuse/core'
import { computed, reactive } from 'vue'
import { HALT_KINDS } from '@shared/campaign/records'
import { goalFor, SPAN_UNITS, type Destination, type SpanUnit } from '@shared/campaign/time'
import { dayOf } from '@shared/core/calendar'
import { orRefused, unlessRefused } from '@shared/core/refused'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import ChoicesInput from '@/components/inputs/ChoicesInput.vue'
import DateInput from '@/components/inputs/DateInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { characterOptions, fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'
import { useHaltFor } from './halt-for'
import { runLong } from './run-long'

const campaign = useCampaign()
const WAYS = fixedOptions({ span: 'By a length of time', date: 'To a date', finish: 'Until something finishes' })
const lastSpan = useSessionStorage(`lastSpan ${campaign.ledger!.id}`, { count: 1, unit: 'weeks' as SpanUnit })
const haltFor = useHaltFor()
const canHalt = Object.keys({ ...campaign.state.guilds, ...campaign.state.commissions }).length > 0
const form = reactive({
  way: 'span',
  ...lastSpan.value,
  day: campaign.today + 1,
  banking: [] as string[],
})

const to = computed((): Destination =>
  form.way === 'finish'
    ? 'nextFinish'
    : form.way === 'date'
      ? { day: form.day }
      : { count: form.count, unit: form.unit },
)
const arrival = computed(() => {
  const goal = Number.isInteger(form.count) && unlessRefused(orRefused(() => goalFor(campaign.state, to.value)))
  return goal ? `It will be ${campaign.calendar.format(dayOf(goal.until))}.` : undefined
})

async function advance() {
  const commit = await runLong({
    type: 'time.advance',
    to: to.value,
    banking: form.banking,
    haltFor: [...haltFor.value],
  })
  if (form.way === 'span') lastSpan.value = { count: form.count, unit: form.unit }
  return commit
}

useGuideTopic('guide/passing-time')
</script>

<template>
  <FormDialog title="Advance time" action="Advance" closes-freely :submit="advance">
    <URadioGroup
      v-model="form.way"
      :items="WAYS"
      orientation="horizontal"
      class="col-span-full"
      :ui="{ fieldset: 'flex-wrap gap-x-5' }"
    />
    <template v-if="form.way === 'span'">
      <FormField label="How many" name="to" :help="arrival"><NumberInput v-model="form.count" autofocus /></FormField>
      <FormField label="Unit"><ChoiceInput v-model="form.unit" :options="fixedOptions(SPAN_UNITS)" /></FormField>
    </template>
    <FormField v-else-if="form.way === 'date'" label="Date" name="to" help="Time stops on the morning of that day."
      ><DateInput v-model="form.day"
    /></FormField>
    <p v-else class="col-span-full text-muted">Everyone works until the first project is done.</p>
    <FormField
      label="Bank the days of"
      name="banking"
      help="For a player who missed the game. They do no work now, and spend the days later."
      wide
    >
      <ChoicesInput v-model="form.banking" :options="characterOptions()" placeholder="Nobody" />
    </FormField>
    <FormField v-if="canHalt" label="Stop early when" name="haltFor" wide>
      <UCheckboxGroup v-model="haltFor" :items="fixedOptions(HALT_KINDS)" />
    </FormField>
  </FormDialog>
</template>
