import type { Day } from '../../core/calendar'
import type { TableDice } from '../../core/dice'
import { rulesOf } from '../../rules/registry'
import type { Id } from '../../rules/model/world'
import { recurringAppointment } from '../business/recurring'
import type { Draft } from '../ledger/draft'
import { calendarIn, systemsOf } from '../state'
import { recordHappening } from './happenings'
import { diceFor } from './sealed'

/** Something that happens at the start of certain days, whoever is working. */
export interface Appointment {
  /** The first such day later than `after`. */
  next(after: Day): Day | null
  fire(day: Day): void
}

/** In the order in which those of one day fire. */
export function appointmentsIn(draft: Draft): Appointment[] {
  const { state } = draft
  const calendar = calendarIn(state)
  const timers = systemsOf(state).flatMap((system) =>
    (system.timers ?? []).map((timer): Appointment => {
      const view = { rules: rulesOf(system, state.settings.houseRules), world: state }
      return {
        next: (after) => timer.next(view, calendar, after),
        fire(day) {
          const dice = new Map<Id, TableDice>()
          const diceOf = (who: Id) =>
            dice.get(who) ?? dice.set(who, diceFor(state, `${who} ${timer.id}`, day)).get(who)!
          for (const happening of timer.fire(view, calendar, day, diceOf))
            recordHappening(draft, happening, dice.get(happening.who))
        },
      }
    }),
  )
  return [...timers, recurringAppointment(draft)]
}
