<script setup lang="ts">
import type { Calendar, Day } from '@shared/core/calendar'
import { parseDate } from '@shared/core/parse-date'
import { useWords } from '@/composables/words'
import { useCampaign } from '@/stores/campaign'
import ParsedInput from './ParsedInput.vue'

/** A date typed in the campaign's calendar, or in the given one. */
const day = defineModel<Day | null>()
const props = defineProps<{
  blank?: string
  calendar?: Calendar
  spanFrom?: Day
  /** For a day that has been. Any other is ahead, so that a date with no year is the next such date. */
  past?: boolean
  /** For a deadline or a last day, where “April” means to the end of April. */
  monthEnd?: boolean
}>()
const campaign = useCampaign()
const { vocabulary } = useWords()
const calendar = () => props.calendar ?? vocabulary.value.calendar
const near = () => (props.calendar || !campaign.ledger ? 0 : campaign.today)
</script>

<template>
  <ParsedInput
    v-model="day"
    :blank
    icon="i-lucide-calendar"
    :placeholder="calendar().format(near())"
    :parse="
      (text) =>
        parseDate(text, calendar(), near(), { ahead: !past && !props.calendar, behind: past, monthEnd, spanFrom })
    "
    :format="(each) => calendar().format(each)"
  />
</template>
