import { z } from 'zod'
import { checkLine, modifiersText, rollCheck, sumOf } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import { LIMITS } from '../../../core/limits'
import { goldIn, STANDARD_COINS } from '../../../core/money'
import { line, money, say, type Line } from '../../../core/phrase'
import { counted, signed } from '../../../core/words'
import { formatWork } from '../../../core/work-time'
import { modifiersBonus, type Activity, type Figure, type Resolution, type Situation } from '../../model/activity'
import { afterOne, batchProgress, batchShape } from '../../model/batch'
import { pay, type Effect } from '../../model/effects'
import { field } from '../../model/fields'
import { MOST_DAYS } from '../../model/stints'
import { stored } from '../../model/stored'
import { asCost, asCount, asIncome } from '../formula/amounts'
import { coinValues } from '../formula/coins'
import { formulaOf } from '../formula/formula'
import { mostOf, rollAmount } from './amounts'
import { workLink } from './order'
import { turnsOf, workAt } from './staff'

// Harvest, trade and research: each pays its cost, takes its turns, and may make a check.

type Kind = 'harvest' | 'trade' | 'research'

const repeatedOrder = z.strictObject({
  quantity: field.number('How many times', 1, LIMITS.batch, { default: 1 }),
  ...workLink,
})
const researchOrder = z.strictObject({
  subject: field.optional(field.name('Subject', { blank: 'None', help: 'What they are to find out.' })),
  ...workLink,
})
type Order = { work: string; called: string; quantity?: number; subject?: string | null }

const jobSchema = z.strictObject({
  called: z.string(),
  quantity: stored.count,
  seconds: stored.seconds,
  costCp: stored.cp,
  dc: z.number().nullable(),
  modifiers: stored.modifiers,
  /** The successes that research needs. */
  goal: z.number(),
  yield: z.string(),
  poorYield: z.string(),
  values: z.record(z.string(), z.number()),
  goldCp: stored.cp,
  /** One piece of a harvest. */
  item: stored.item.nullable(),
  finding: z.string(),
})
type Job = z.infer<typeof jobSchema>

const stateSchema = z.strictObject({ made: stored.count, done: stored.count })
type State = z.infer<typeof stateSchema>
const FRESH: State = { made: 0, done: 0 }

function prepare(kind: Kind, { crafter, coins = STANDARD_COINS }: Situation, order: Order) {
  const found = workAt(crafter, kind, order)
  if (!('work' in found)) return found
  const { facility, work, size } = found
  if (work.turns * facility.turnDays > MOST_DAYS) return { refusal: 'That would take more than 100 years.' }
  const named = coinValues([{ text: work.cost }, { text: work.yield }, { text: work.poorYield }], coins)
  if (named.refusal !== undefined) return { refusal: named.refusal }
  const values = { ...named.values, staff: size.staff, size: facility.size, level: crafter.level }
  const goldCp = goldIn(coins)
  const job: Job = {
    called: work.name,
    quantity: order.quantity ?? 1,
    seconds: turnsOf(facility, work.turns),
    costCp: asCost(mostOf(work.cost, values), goldCp),
    dc: work.dc,
    modifiers: work.dc === null ? [] : [{ label: 'bonus', amount: size.bonus }],
    goal: kind === 'research' && work.dc !== null ? work.successes : 1,
    yield: kind === 'research' ? '' : work.yield,
    poorYield: kind === 'research' ? '' : work.poorYield,
    values,
    goldCp,
    item:
      kind === 'harvest'
        ? {
            name: work.goods!,
            kind: work.goodsKind,
            valueCp: work.goodsCp,
            ...(work.tag && { tags: [work.tag.toLowerCase()] }),
          }
        : null,
    finding: kind === 'research' ? work.finding : '',
  }
  return { job }
}

function checkOf({ called, dc, modifiers }: Job, dice: Dice) {
  const check = dc === null ? null : rollCheck(dice, { label: `${called} check`, modifiers, dc, margins: [0] })
  return { passed: !check || check.margin >= 0, lines: (): Line[] => (check ? [checkLine(check)] : []) }
}

const VERDICTS = { harvest: ['A good harvest', 'A poor harvest'], trade: ['Good trade', 'Poor trade'] } as const

function resolveYield(kind: 'harvest' | 'trade', job: Job, state: State, dice: Dice): Resolution<State> {
  const { passed, lines } = checkOf(job, dice)
  const { value, lead } = rollAmount(passed ? job.yield : job.poorYield, job.values, dice, 'Yield')
  const { item, seconds } = job
  const amount = item ? asCount(value) : asIncome(value, job.goldCp)
  const valueCp = Math.min(LIMITS.amountCp, amount * (item?.valueCp ?? 0))
  const gain: Effect = item
    ? { kind: 'item', gained: true, item: { ...item, quantity: amount, valueCp } }
    : { kind: 'earn', amount, reason: job.called }
  const verdict = job.dc === null ? null : VERDICTS[kind][passed ? 0 : 1]
  return {
    seconds,
    effects: amount > 0 ? [gain] : [],
    // A lean turn still gives something, so only one that gives nothing is a failure.
    failed: amount === 0,
    outcomes: verdict ? [verdict] : [],
    ...afterOne(job, state, FRESH, {
      result: item ? 'foraged' : 'earned',
      text: amount > 0 ? 'Finished' : 'Nothing came of it',
    }),
    tell: () => ({
      text: verdict ?? `Worked ${formatWork(seconds, 'day')}`,
      workings: [...lines(), line(say`${lead()}${item ? amount : money(amount)}`)],
    }),
  }
}

function resolveResearch(job: Job, state: State, dice: Dice): Resolution<State> {
  const { passed, lines } = checkOf(job, dice)
  const done = state.done + Number(passed)
  const isFound = done >= job.goal
  const soFar = `${passed ? 'A lead' : 'Nothing new'}, with ${done} of ${counted(job.goal, 'success', 'successes')}`
  return {
    seconds: job.seconds,
    effects: [],
    failed: !passed,
    ...(isFound ? { finish: { result: 'success', text: 'Finished' } } : { next: { ...state, done } }),
    tell: () => ({ text: isFound ? job.finding || 'The answer is found' : soFar, workings: lines() }),
  }
}

function figures(job: Job): Figure[] {
  const { dc, modifiers, item } = job
  const amount = (label: string, text: string): Figure => ({
    label,
    value: !text ? 'Nothing' : item || formulaOf(text).coins.size > 0 ? text : `${text}, in gp`,
    workings: [...formulaOf(text).variables].map((name) => line(say`Here “${name}” is ${job.values[name]!}`)),
  })
  const all: (Figure | false)[] = [
    {
      label: 'Time for each',
      value: formatWork(job.seconds, 'day'),
      workings: [],
      source: { key: 'seconds', unit: 'work' },
    },
    job.costCp > 0 && {
      label: 'Cost of each',
      value: money(job.costCp),
      workings: [],
      source: { key: 'costCp', unit: 'money' },
    },
    dc !== null && { label: 'DC', value: say`${dc}`, workings: [], source: { key: 'dc', unit: 'number' } },
    dc !== null && {
      label: 'Check',
      value: `d20 ${signed(sumOf(modifiers))}`,
      workings: [line(`d20${modifiersText(modifiers)}`)],
    },
    job.goal > 1 && { label: 'Successes needed', value: say`${job.goal}`, workings: [] },
    job.yield !== '' && amount(item?.name ?? 'Revenue', job.yield),
    job.yield !== '' && dc !== null && amount('On a failure', job.poorYield),
  ]
  return all.filter((figure) => figure !== false)
}

const machine = {
  place: 'queue',
  job: jobSchema,
  state: stateSchema,
  bonus: modifiersBonus,
  initial: () => FRESH,
  figures,
  start: ({ costCp, seconds, called }) => ({ effects: costCp > 0 ? [pay(costCp, called)] : [], seconds }),
} satisfies Partial<Activity<never, Job, State>>

const yielding = (kind: 'harvest' | 'trade', name: string): Activity<z.infer<typeof repeatedOrder>, Job, State> => ({
  ...machine,
  id: `facility.${kind}`,
  name,
  purpose: kind === 'trade' ? 'earn' : 'other',
  order: repeatedOrder,
  title: ({ called, quantity }) => `${called}${quantity > 1 ? ` (${quantity} times)` : ''}`,
  prepare: (view, order) => prepare(kind, view, order),
  resolve: (job, state, dice) => resolveYield(kind, job, state, dice),
  progress: (job, state) => batchProgress(job, state, 'done'),
  shape: (job, state) => batchShape(job, state, FRESH),
})

export const harvest = yielding('harvest', 'Harvest at a facility')
export const trade = yielding('trade', 'Trade at a facility')

export const research: Activity<z.infer<typeof researchOrder>, Job, State> = {
  ...machine,
  id: 'facility.research',
  name: 'Research at a facility',
  purpose: 'other',
  order: researchOrder,
  title: ({ called, subject }) => (subject ? `${called}: ${subject}` : called),
  prepare: (view, order) => prepare('research', view, order),
  obstacle({ dc, modifiers }) {
    const short = dc === null ? 0 : dc - 20 - sumOf(modifiers)
    return short > 0
      ? { refusal: `The best possible check misses by ${short}. It would take a bonus ${short} higher.` }
      : null
  },
  resolve: resolveResearch,
  progress: ({ goal }, { done }) =>
    goal > 1 ? { share: Math.min(1, done / goal), text: `${done} of ${counted(goal, 'success', 'successes')}` } : null,
}
