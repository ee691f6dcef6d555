import { dayOf } from '../../core/calendar'
import { dated, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import type { Slices } from '../ledger/command'
import { ofKind } from '../ledger/facts'
import type { Transaction } from '../ledger/transaction'
import type { Goal } from '../records/settings'
import { beginBanking } from './banked-days'
import { setGoal } from './goal'
import { HaltWatch } from './halts'
import { IdleDays } from './idle-days'
import { calendarScheduler } from './routines'

const MOMENTS_IN_A_SLICE = 20

/** Works every queue toward the goal, which is kept only if time stops for dice or a decision. */
export function* passTime(tx: Transaction, goal: Goal): Slices {
  const from = tx.state.clock.now
  setGoal(tx, goal)
  const endBanking = (goal.banking ?? []).map((id) => beginBanking(tx, id))
  const watch = new HaltWatch(tx, goal)
  const idle = new IdleDays(tx)
  const scheduler = calendarScheduler(tx, goal, undefined, { watch, idle })
  let stop
  while (!(stop = scheduler.run(MOMENTS_IN_A_SLICE))) yield (scheduler.now - from) / (goal.until - from)
  if (stop !== 'needsRolls') tx.set('clock', { goal: null })
  if (stop === 'halted') tx.set('clock', { halted: { goal, reasons: watch.reasons } })

  const { now } = scheduler
  if (stop === 'stalled' && now === from && !tx.facts.some(ofKind('attempt'))) {
    throw new Refused(
      'No project can be worked on, so nothing would finish. The Guild hall says what each waits for.',
      'to',
    )
  }
  idle.settle()
  for (const end of endBanking) end()
  const date = dated(dayOf(now))
  if (now > from)
    tx.record({
      kind: 'timePassed',
      days: dayOf(now) - dayOf(from),
      text: dayOf(now) > dayOf(from) ? say`Time passed, from ${dated(dayOf(from))} to ${date}` : 'Some hours passed',
    })
  return say`Advance to ${date}`
}
