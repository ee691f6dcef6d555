import { omit, sumBy } from 'es-toolkit'
import { computed, reactive, watch } from 'vue'
import { calendarFor } from '@shared/campaign/settings'
import { calendarOf, type CalendarSpec } from '@shared/core/calendar'
import { orRefused, Refused, unlessRefused } from '@shared/core/refused'
import { counted } from '@shared/core/words'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

/** The calendar being edited. Today holds on to its month and weekday themselves, wherever in their lists they are moved. */
export function useCalendarForm() {
  const campaign = useCampaign()

  function asStored() {
    const { calendar, today } = campaign
    const spec = plain(omit(calendar.spec, ['namedDates']))
    const date = calendar.dateOf(today)
    let day = today
    while (calendar.weekdayOf(day) === null) day++
    return {
      ...date,
      spec,
      month: spec.months[date.month],
      weekday: spec.weekdays[calendar.weekdayOf(day)!],
      preset: '',
    }
  }

  const form = reactive(asStored())
  const reset = () => void Object.assign(form, asStored())
  watch([() => JSON.stringify(omit(campaign.calendar.spec, ['namedDates'])), () => campaign.today], reset)

  function startFrom(preset: CalendarSpec) {
    const spec = plain(preset)
    const month =
      spec.months.find(({ name }) => name === form.month?.name) ?? spec.months.find(({ between }) => !between)!
    Object.assign(form, { spec, month, day: Math.min(form.day, month.days), weekday: undefined, preset: preset.name })
  }

  const month = computed(() => form.spec.months.findIndex((each) => each === form.month))
  const weekday = computed(() => form.spec.weekdays.findIndex((each) => each === form.weekday))

  function input() {
    if (month.value < 0) throw new Refused('Choose today’s month.', 'today.month')
    return {
      calendar: plain(form.spec),
      today: { year: form.year, month: month.value, day: form.day },
      weekday: weekday.value < 0 ? undefined : weekday.value,
    }
  }

  function described() {
    const { calendar: spec, today, weekday } = input()
    const calendar = calendarOf(calendarFor(campaign.state, spec, today, weekday))
    const name = spec.weekdays[calendar.weekdayOf(campaign.today) ?? -1]?.name
    const days = sumBy(spec.months, ({ days }) => days)
    const leapDays = spec.leapRules.length > 0 ? sumBy(spec.months, ({ leapDays }) => leapDays) : 0
    const leap = leapDays > 0 ? `, or ${days + leapDays} in a leap year` : ''
    return `Today is ${name ? `${name}, ` : ''}${calendar.format(campaign.today)}. A year has ${counted(days, 'day')}${leap}.`
  }
  const preview = computed(() => unlessRefused(orRefused(described)) ?? '')

  return {
    form,
    month,
    weekday,
    preview,
    reset,
    startFrom,
    save: async () => campaign.run({ type: 'calendar.set', ...input() }),
  }
}
