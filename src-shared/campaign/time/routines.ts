import type { TableDice } from '../../core/dice'
import type { Id } from '../../rules/model/world'
import { eventRoutines } from '../facilities/events'
import { upkeepRoutines } from '../facilities/upkeep'
import { chargesRoutine } from '../guilds/pay'
import { trainingRoutines } from '../guilds/training'
import { spoilingRoutine } from '../harvest/spoiling'
import type { Transaction } from '../ledger/transaction'
import type { Goal } from '../records/settings'
import { calendarIn, systemViewsOf } from '../records/state'
import { enquiryRoutines } from '../trade/enquiries'
import { tradeRoutines } from '../trade/routine'
import { diceFor } from '../work/dice'
import { recordHappening } from '../work/happenings'
import type { Routine } from '../work/routine'
import { Scheduler, type OnClose } from '../work/scheduler'
import { HaltWatch } from './halts'
import { IdleDays } from './idle-days'

function timersIn(tx: Transaction): Routine[] {
  const { state } = tx
  const calendar = calendarIn(state)
  return systemViewsOf(state).flatMap(({ system, view }) =>
    (system.timers ?? []).map((timer): Routine => {
      return {
        next: (after) => timer.next(view, calendar, after),
        fire(day) {
          const dice = new Map<Id, TableDice>()
          const diceOf = (who: Id) =>
            dice.get(who) ?? dice.set(who, diceFor(state, `${who} ${timer.id}`, day)).get(who)!
          for (const happening of timer.fire(view, calendar, day, diceOf))
            recordHappening(tx, happening, dice.get(happening.who))
        },
      }
    }),
  )
}

/** The scheduler for time on the calendar, with the campaign's routines in the order in which those of one day run. */
export function calendarScheduler(
  tx: Transaction,
  goal: Goal,
  onClose?: OnClose,
  inPlay?: { watch: HaltWatch; idle: IdleDays },
): Scheduler {
  const routines = [
    ...timersIn(tx),
    spoilingRoutine(tx),
    ...eventRoutines(tx),
    chargesRoutine(tx),
    ...upkeepRoutines(tx),
    ...trainingRoutines(tx),
    ...tradeRoutines(tx),
    ...enquiryRoutines(tx),
    ...(inPlay ? [inPlay.watch, inPlay.idle] : []),
  ]
  return new Scheduler(tx, goal, { routines, onClose, mustHalt: inPlay?.watch.mustHalt })
}
