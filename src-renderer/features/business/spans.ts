import { computed, ref } from 'vue'
import { fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'

const SPANS = { quarter: 'Three months', year: 'A year', all: 'All time' }

/** A choice of how far to look back, and the day that it reaches. */
export function useSpan(initial: keyof typeof SPANS) {
  const campaign = useCampaign()
  const span = ref(initial)
  const from = computed(() => {
    const { calendar, today } = campaign
    return Math.max(
      0,
      { quarter: calendar.addMonths(today, -3), year: calendar.addYears(today, -1), all: 0 }[span.value],
    )
  })
  return { span, from, options: fixedOptions(SPANS) }
}
