import { DAY } from '../../core/calendar'
import { named, say } from '../../core/phrase'
import { counted } from '../../core/words'
import { formatWork, HOUR, type Seconds } from '../../core/work-time'
import type { Id } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import { absenceCommands } from '../time/absence'
import { bankCommands, bankedDaysOf } from '../time/banked-days'
import { calendarIn } from '../records/state'
import { WorkingHours } from '../work/hours'
import type { Entry } from './entry'

/** Keeps someone from work on their next so many working days, and says until when. */
function makeUp(tx: Transaction, entry: Entry, id: Id, days: number) {
  const character = tx.need('characters', id)
  const from = Math.ceil(tx.state.clock.now / DAY)
  const ends = new WorkingHours([character], calendarIn(tx.state)).after(
    from * DAY,
    days * character.hoursPerDay * HOUR,
  )
  if (ends === Infinity)
    return void entry.flags.push(
      say`${named(id)} owes ${counted(days, 'day')} of work, but is away until further notice`,
    )
  entry.absorb(
    () => absenceCommands['absence.mark'].decide(tx, { characters: [id], from, to: Math.floor((ends - 1) / DAY) }),
    ({ text }) => say`${named(id)} makes up ${counted(days, 'day')}, and does no other work. ${text}`,
  )
}

/** The clock never goes back, so days gained are banked. Days lost come out of the bank, and then out of the days ahead. */
export function settleTime(tx: Transaction, entry: Entry, team: readonly Id[], gained: Seconds): void {
  if (gained === 0) return
  const people = team.map((id) => tx.need('characters', id))
  const days = Math.round(Math.abs(gained) / (Math.min(...people.map(({ hoursPerDay }) => hoursPerDay)) * HOUR))
  const difference = `The work takes ${formatWork(Math.abs(gained))} ${gained > 0 ? 'less' : 'more'}`
  entry.tell(days === 0 ? `${difference}, which is under half a day` : difference)
  for (const { id } of people) {
    const banked = gained > 0 ? days : -Math.min(days, bankedDaysOf(tx.state, id))
    if (banked !== 0) {
      entry.absorb(
        () => bankCommands['bank.grant'].decide(tx, { characters: [id], days: banked }),
        () => say`${named(id)} ${banked > 0 ? 'gains' : 'gives up'} ${counted(Math.abs(banked), 'banked day')}`,
      )
    }
    if (gained < 0 && days + banked > 0) makeUp(tx, entry, id, days + banked)
  }
}
