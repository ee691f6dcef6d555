import { isEqual, sumBy } from 'es-toolkit'
import { computed, reactive, watch } from 'vue'
import { calendarFor, calendarInputOf } from '@shared/campaign/settings'
import { calendarOf, type CalendarSpec } from '@shared/core/calendar'
import { orRefused, Refused, unlessRefused } from '@shared/core/refused'
import { counted } from '@shared/core/words'
import { useDraft } from '@/composables/draft'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

/** The calendar being edited. Today holds on to its month and weekday themselves, wherever in their lists they are moved. */
export function useCalendarForm() {
  const campaign = useCampaign()

  const draft = useDraft('calendar', () => calendarInputOf(campaign.state))

  function drafted() {
    const { calendar: spec, today, weekday } = plain(draft.values.value)
    return { ...today, spec, month: spec.months[today.month], weekday: spec.weekdays[weekday], preset: '' }
  }

  const form = reactive(drafted())

  function startFrom(preset: CalendarSpec) {
    const spec = plain(preset)
    const month =
      spec.months.find(({ name }) => name === form.month?.name) ?? spec.months.find(({ between }) => !between)!
    Object.assign(form, { spec, month, day: Math.min(form.day, month.days), weekday: undefined, preset: preset.name })
  }

  const month = computed(() => form.spec.months.findIndex((each) => each === form.month))
  const weekday = computed(() => form.spec.weekdays.findIndex((each) => each === form.weekday))

  const values = () => ({
    calendar: plain(form.spec),
    today: { year: form.year, month: month.value, day: form.day },
    weekday: weekday.value,
  })
  watch(values, (now) => (draft.values.value = now))
  watch(draft.values, (now) => isEqual(now, values()) || Object.assign(form, drafted()))

  function input({ calendar, today, weekday } = values()) {
    if (today.month < 0) throw new Refused('Choose today’s month.', 'today.month')
    return { calendar, today, weekday: weekday < 0 ? undefined : weekday }
  }

  function described() {
    const { calendar: spec, today, weekday } = input()
    const calendar = calendarOf(calendarFor(campaign.state, spec, today, weekday))
    const name = spec.weekdays[calendar.weekdayOf(campaign.today) ?? -1]?.name
    const days = sumBy(spec.months, ({ days }) => days)
    const leapDays = spec.leapRules.length > 0 ? sumBy(spec.months, ({ leapDays }) => leapDays) : 0
    const hasOwn = spec.months.some(({ ownLeaps }) => ownLeaps?.length)
    const leap = hasOwn ? ', besides its leap days' : leapDays > 0 ? `, or ${days + leapDays} in a leap year` : ''
    return `Today is ${name ? `${name}, ` : ''}${calendar.format(campaign.today)}. A year has ${counted(days, 'day')}${leap}.`
  }
  const preview = computed(() => unlessRefused(orRefused(described)) ?? '')

  return {
    form,
    month,
    weekday,
    preview,
    draft,
    startFrom,
    save: () => draft.save((each) => ({ type: 'calendar.set', ...input(each) })),
  }
}
