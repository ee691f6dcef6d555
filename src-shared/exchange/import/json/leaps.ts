import { countBy, isEqual, maxBy } from 'es-toolkit'
import type { LeapRules, Month } from '../../../core/calendar'
import { Refused } from '../../../core/refused'
import { quoted } from '../reading'

/** A month as another program gives it, where any number of its days may each have a rule of their own. */
export type FoundMonth = Omit<Month, 'leapDays' | 'ownLeaps'> & { leaps: NonNullable<Month['ownLeaps']> }

/** In `400,!100,4` the longest interval that fits decides. `!` takes the leap away, and `+` ignores the offset. */
export function leapRulesIn(pattern: string, start: number): LeapRules {
  const rules = pattern.split(',').map((term) => {
    const [, marks = '', every] = /^\s*([!+]*)(\d+)\s*$/.exec(term) ?? []
    if (!Number(every)) throw new Refused(`The leap rule ${quoted(pattern)} cannot be read.`)
    return {
      every: Number(every),
      offset: marks.includes('+') ? 0 : start % Number(every),
      leaps: !marks.includes('!'),
    }
  })
  return rules.sort((a, b) => a.every - b.every)
}

const isEveryYear = (rules: LeapRules) => rules.length > 0 && rules.every(({ every, leaps }) => every === 1 && leaps)

/** A month with days that come by the given rules, which may be every year. */
export const withDays = (month: FoundMonth, days: number, rules: LeapRules): FoundMonth =>
  days === 0 || rules.length === 0
    ? month
    : isEveryYear(rules)
      ? { ...month, days: month.days + days }
      : { ...month, leaps: [...month.leaps, { days, rules }] }

/** The commonest leap rule becomes the calendar's, and each month keeps any others as its own. */
export function withLeapRules(found: FoundMonth[]): { months: Month[]; leapRules: LeapRules } {
  const gains = found.flatMap(({ leaps }) => leaps).filter(({ days }) => days > 0)
  const counts = countBy(gains, ({ rules }) => JSON.stringify(rules))
  const leapRules = maxBy(gains, ({ rules }) => counts[JSON.stringify(rules)]!)?.rules ?? []
  const months = found.map(({ leaps, ...month }) => {
    const ownLeaps = leaps.filter(({ days, rules }) => days < 0 || !isEqual(rules, leapRules))
    const leapDays = leaps.reduce((sum, leap) => sum + (ownLeaps.includes(leap) ? 0 : leap.days), 0)
    return { ...month, leapDays, ...(ownLeaps.length > 0 && { ownLeaps }) }
  })
  return { months, leapRules }
}
