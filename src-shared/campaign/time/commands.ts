import { uniq } from 'es-toolkit'
import { z } from 'zod'
import { DAY, startOf, type Moment } from '../../core/calendar'
import { sortOf, typedDieSchema } from '../../core/dice'
import { LIMITS } from '../../core/limits'
import { Refused } from '../../core/refused'
import { HOUR } from '../../core/work-time'
import { idSchema } from '../../rules/model/world'
import { command, slicedCommand } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { haltKindSchema, standInsSchema, type Goal } from '../records/settings'
import { calendarIn, today, type CampaignState } from '../records/state'
import { spendBankedDays } from './banked-days'
import { setGoal } from './goal'
import { passTime } from './pass-time'
import { dueRolls, questionOf } from './rolls'

export const SPAN_UNITS = { hours: 'hours', days: 'days', weeks: 'weeks', months: 'months', years: 'years' } as const
export type SpanUnit = keyof typeof SPAN_UNITS

const destinationSchema = z.union([
  z.strictObject({
    count: z
      .int('Enter a whole number.')
      .min(1, 'Enter 1 or more.')
      .max(1e6, `One advance can be ${LIMITS.advanceYears} years at most.`),
    unit: z.enum(Object.keys(SPAN_UNITS) as SpanUnit[]),
  }),
  z.strictObject({ day: z.int() }),
  z.literal('nextFinish'),
])
export type Destination = z.infer<typeof destinationSchema>

function afterSpan(state: CampaignState, count: number, unit: SpanUnit): Moment {
  const { now } = state.clock
  const calendar = calendarIn(state)
  const days = {
    hours: () => 0,
    days: () => count,
    weeks: () => count * calendar.spec.weekdays.length,
    months: () => calendar.addMonths(today(state), count) - today(state),
    years: () => calendar.addYears(today(state), count) - today(state),
  }[unit]()
  return now + days * DAY + (unit === 'hours' ? count * HOUR : 0)
}

export function goalFor(state: CampaignState, to: Destination): Goal {
  const furthest = afterSpan(state, LIMITS.advanceYears, 'years')
  if (to === 'nextFinish') return { until: furthest, orFinish: true }
  const until = 'day' in to ? startOf(to.day) : afterSpan(state, to.count, to.unit)
  if (until <= state.clock.now) throw new Refused('Choose a date after today. To go back, use Undo.', 'to')
  if (until > furthest) throw new Refused(`One advance can be ${LIMITS.advanceYears} years at most.`, 'to')
  return { until, orFinish: false }
}

const enteredSchema = z.strictObject({
  project: idSchema,
  /** The `questionOf` the roll that these answer. Without one, they are typed ahead. */
  question: z.string().optional(),
  dice: z.array(typedDieSchema).max(1000, 'Type 1,000 rolls at most.'),
})

function enter(tx: Transaction, { project, dice }: z.infer<typeof enteredSchema>) {
  const before = tx.need('projects', project)
  const counts = new Map(before.entered?.map(({ sort, count }) => [sort, count]))
  for (const sort of dice.map(sortOf)) counts.set(sort, (counts.get(sort) ?? 0) + 1)
  const entered = [...counts].map(([sort, count]) => ({ sort, count }))
  tx.update('projects', project, { typed: [...before.typed, ...dice], entered })
}

export const timeCommands = {
  'time.advance': slicedCommand(
    { to: destinationSchema, banking: z.array(idSchema).default([]), haltFor: z.array(haltKindSchema).default([]) },
    function* (tx, { to, banking, haltFor }) {
      for (const id of banking) tx.need('characters', id, 'banking')
      return yield* passTime(tx, {
        ...goalFor(tx.state, to),
        ...(banking.length > 0 && { banking: uniq(banking) }),
        ...(haltFor.length > 0 && { haltFor }),
      })
    },
  ),

  /** Goes on with an advance that stopped for a decision. It does not stop for the same guild, project or commission again. */
  'time.goOn': slicedCommand({}, (tx) => {
    const { halted } = tx.state.clock
    if (!halted) throw new Refused('Time has not stopped for anything.')
    const letPass = [...(halted.goal.letPass ?? []), ...halted.reasons.map(({ about }) => about)]
    return passTime(tx, { ...halted.goal, letPass })
  }),

  /** Takes dice rolled at the table. An advance that stopped for them goes on, with the stand-ins to its end. */
  'rolls.enter': slicedCommand(
    { rolls: z.array(enteredSchema), standIns: standInsSchema.default({}) },
    function* (tx, { rolls, standIns }) {
      const asked = new Set(dueRolls(tx.state).map(questionOf))
      if (rolls.some(({ question }) => question !== undefined && !asked.has(question)))
        throw new Refused(
          'These rolls are no longer due. They may have been entered in another tab. Nothing was changed.',
        )
      for (const each of rolls) enter(tx, each)
      const { goal } = tx.state.clock
      if (!goal) return 'Enter rolls'
      const rest = { ...goal, standIns: { ...goal.standIns, ...standIns } }
      return yield* goal.spending ? spendBankedDays(tx, rest, goal.spending) : passTime(tx, rest)
    },
  ),

  /** Throws away the dice that were typed ahead for a project. */
  'rolls.discard': command({ project: idSchema }, (tx, { project }) => {
    const { title } = tx.update('projects', project, { typed: [] })
    return `Discard the rolls typed for ${title}`
  }),

  /** Gives up the rest of an advance that stopped for dice or a decision. Dice are asked for again at the next. */
  'time.stay': command({}, (tx) => {
    setGoal(tx, null)
    return 'Stop advancing'
  }),
}
