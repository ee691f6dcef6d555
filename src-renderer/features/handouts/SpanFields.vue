<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { advanceChoice, spanChoices } from '@shared/handouts/parts/span'
import type { Span } from '@shared/handouts/model/reader'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import DateInput from '@/components/inputs/DateInput.vue'
import { useCampaign } from '@/stores/campaign'

/** Null while the dates make no sense. */
const span = defineModel<Span | null>()
const { query } = defineProps<{ query: Record<string, unknown> }>()
const campaign = useCampaign()

const DATES = 'dates'
const wholeIn = (text: unknown) => (typeof text === 'string' && /^-?\d+$/.test(text) ? Number(text) : null)
const from = ref(wholeIn(query.from))
const to = ref(wholeIn(query.to))
const firstSeq = wholeIn(query.advance)
const advance = firstSeq === null ? [] : [advanceChoice(firstSeq, from.value)]
const choices = computed(() => [...advance, ...spanChoices(campaign.state)])
const options = computed(() =>
  [...choices.value, { value: DATES, label: 'Between two dates' }].map(({ value, label }) => ({ value, label })),
)
const asked = choices.value.find(({ value }) => value === query.span) ?? choices.value[0]!
const choice = ref(firstSeq !== null || (from.value ?? to.value) === null ? asked.value : DATES)
const fault = computed(() =>
  (from.value ?? -Infinity) > campaign.today
    ? 'That day has not come yet.'
    : (from.value ?? -Infinity) > (to.value ?? Infinity)
      ? 'That is after the last day.'
      : undefined,
)

watchEffect(() => {
  const typed = fault.value || [from.value, to.value].includes(NaN) ? null : { from: from.value, to: to.value }
  span.value = choices.value.find(({ value }) => value === choice.value)?.span ?? typed
})
</script>

<template>
  <FormField label="Period"><ChoiceInput v-model="choice" :options /></FormField>
  <template v-if="choice === DATES">
    <FormField label="From" :error="fault"><DateInput v-model="from" past blank="The beginning" /></FormField>
    <FormField label="To"><DateInput v-model="to" past month-end blank="Today" /></FormField>
  </template>
</template>
