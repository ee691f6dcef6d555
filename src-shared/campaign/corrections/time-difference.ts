import { DAY, type Day } from '../../core/calendar'
import { named, say } from '../../core/phrase'
import { counted } from '../../core/words'
import { formatWork, HOUR, type Seconds } from '../../core/work-time'
import type { Id } from '../../rules/model/world'
import { runWithin } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { crafterOf } from '../records/crafters'
import { calendarIn, type CampaignState } from '../records/state'
import type { Settled } from '../records/work-done'
import { absenceCommands } from '../time/absence'
import { bankCommands, bankedDaysOf } from '../time/banked-days'
import { WorkingHours } from '../work/hours'
import { Entry } from './entry'

type Span = { from: Day; to: Day }
type Absences = Settled['absences']

/** What is left of some spans of days once another is taken out of them. A span with no last day has no end. */
export function withoutDays<T extends { from: Day; to: Day | null }>(
  spans: readonly T[],
  cut: { from: Day; to: Day | null },
): T[] {
  const lastCut = cut.to ?? Infinity
  return spans.flatMap((span) => {
    const last = span.to ?? Infinity
    if (last < cut.from || span.from > lastCut) return [span]
    return [
      ...(span.from < cut.from ? [{ ...span, to: cut.from - 1 }] : []),
      ...(last > lastCut ? [{ ...span, from: lastCut + 1 }] : []),
    ]
  })
}

const firstDayNotBegun = ({ clock }: CampaignState) => Math.ceil(clock.now / DAY)

/** Keeps someone from work on their next so many working days. It gives the days that it adds to their absences. */
function markAway(tx: Transaction, entry: Entry, who: Id, days: number): Absences {
  const character = tx.need('characters', who)
  const from = firstDayNotBegun(tx.state)
  const hours = new WorkingHours([character], calendarIn(tx.state))
  const ends = hours.after(from * DAY, days * character.hoursPerDay * HOUR)
  if (ends === Infinity) {
    entry.flags.push(say`${named(who)} owes ${counted(days, 'day')} of work, but is away until further notice`)
    return []
  }
  const to = Math.floor((ends - 1) / DAY)
  entry.add({ about: [who] })
  entry.include(
    () => runWithin(tx, absenceCommands['absence.mark'], { characters: [who], from, to }),
    ({ text }) => say`${named(who)} makes up ${counted(days, 'day')}, and does no other work. ${text}`,
  )
  return character.away.reduce(withoutDays, [{ who, from, to }])
}

/** Lets someone off up to so many of the working days that they have yet to make up, the last ones first. */
function letOff(tx: Transaction, entry: Entry, who: Id, absences: Absences, most: number) {
  const first = firstDayNotBegun(tx.state)
  const calendar = calendarIn(tx.state)
  const freed: Span[] = []
  let days = 0
  for (const { from, to } of absences.filter((each) => each.who === who).sort((a, b) => b.from - a.from)) {
    let day = to
    for (; day >= Math.max(first, from) && (days < most || calendar.isRestDay(day)); day--)
      if (!calendar.isRestDay(day)) days++
    if (day < to) freed.push({ from: day + 1, to })
    if (day >= from) break
  }
  if (days === 0) return { days, absences }
  tx.update('characters', who, { away: freed.reduce(withoutDays, tx.need('characters', who).away) })
  entry.tell(say`${named(who)} no longer has to make up ${counted(days, 'day')}`, who)
  return { days, absences: absences.flatMap((each) => (each.who === who ? freed.reduce(withoutDays, [each]) : each)) }
}

function bank(tx: Transaction, entry: Entry, who: Id, days: number) {
  if (days === 0) return
  entry.add({ about: [who] })
  entry.include(
    () => bankCommands['bank.grant'].decide(tx, { characters: [who], days }),
    () => say`${named(who)} ${days > 0 ? 'gains' : 'gives up'} ${counted(Math.abs(days), 'banked day')}`,
  )
}

/**
 * The clock never goes back. Days lost come out of the bank, and then out of the days ahead. Days gained undo that in
 * the other order: they call off the days still to be made up, and the rest are banked.
 */
export function settleTime(
  tx: Transaction,
  entry: Entry,
  team: readonly Id[],
  gained: Seconds,
  earlier: Pick<Settled, 'gainedSeconds' | 'absences'>,
): typeof earlier {
  let { absences } = earlier
  const gainedSeconds = earlier.gainedSeconds + gained
  if (gained === 0) return { gainedSeconds, absences }
  const workDay = Math.min(...team.map((id) => crafterOf(tx.state, id).hoursPerDay)) * HOUR
  const inDays = (seconds: Seconds) => Math.sign(seconds) * Math.round(Math.abs(seconds) / workDay)
  const days = inDays(gainedSeconds) - inDays(earlier.gainedSeconds)
  const difference = `The work takes ${formatWork(Math.abs(gained))} ${gained > 0 ? 'less' : 'more'}`
  entry.tell(days === 0 ? `${difference}, which changes no whole day` : difference)
  // A facility has no bank, and is never away.
  for (const who of team.filter((id) => tx.state.characters[id])) {
    if (days > 0) {
      const spared = letOff(tx, entry, who, absences, days)
      absences = spared.absences
      bank(tx, entry, who, days - spared.days)
    } else if (days < 0) {
      const banked = Math.min(-days, bankedDaysOf(tx.state, who))
      bank(tx, entry, who, -banked)
      if (banked < -days) absences = [...absences, ...markAway(tx, entry, who, -days - banked)]
    }
  }
  return { gainedSeconds, absences }
}
