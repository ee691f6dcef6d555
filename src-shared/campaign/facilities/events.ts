import { sumBy } from 'es-toolkit'
import type { Day } from '../../core/calendar'
import type { TableDice } from '../../core/dice'
import { goldIn, type Cp } from '../../core/money'
import { line, money, named, say, type Line } from '../../core/phrase'
import { mostOf, rollAmount } from '../../rules/kits/facility/amounts'
import { eventAmountsIn, type EventTable, type WorkshopEvent } from '../../rules/kits/facility/events'
import { sizeOf } from '../../rules/kits/facility/staff'
import { asCost, asIncome } from '../../rules/kits/formula/amounts'
import { coinValues } from '../../rules/kits/formula/coins'
import { accountOf, OUTSIDE, type Id } from '../../rules/model/world'
import { payOrOwe } from '../business/debts'
import { Transaction } from '../ledger/transaction'
import type { Stronghold } from '../records/facilities'
import type { CampaignState } from '../records/state'
import { diceFor } from '../work/dice'
import { applyEffects, NEW_BOOKS } from '../work/effects'
import { actingAlone } from '../work/happenings'
import type { Routine } from '../work/routine'
import { facilitiesAt } from './offers'

/** The first day later than `after` that begins a turn, and so ends the one before it. */
export const nextTurnDay = ({ since, turnDays }: Stronghold, after: Day): Day =>
  since + turnDays * Math.max(1, Math.floor((after - since) / turnDays) + 1)

type Rolled = Stronghold & { secret: EventTable }

/** The workshops whose tables are rolled: those that someone here owns. */
const withEvents = (state: CampaignState) =>
  Object.values(state.strongholds).filter((each): each is Rolled => {
    const { archived, owner } = state.workshops[each.workshop]!
    const hasTable = Boolean(each.secret?.percent && each.secret.events.length)
    return hasTable && !archived && accountOf(state, owner)?.archived === false
  })

function valuesAt(state: CampaignState, { workshop, secret }: Rolled) {
  return {
    ...coinValues(eventAmountsIn(secret), state.settings.coins).values,
    staff: sumBy(facilitiesAt(state, workshop), (facility) => sizeOf(facility)?.staff ?? 0),
    level: state.characters[state.workshops[workshop]!.owner]?.level ?? 1,
  }
}

/** The most that events can cost an account by a day. */
export function mostEventsCost(state: CampaignState, account: Id, lastDay: Day): Cp {
  const theirs = withEvents(state).filter(({ workshop }) => state.workshops[workshop]!.owner === account)
  return sumBy(theirs, (stronghold) => {
    const values = valuesAt(state, stronghold)
    const worst = Math.max(...stronghold.secret.events.map(({ pay }) => mostOf(pay, values)))
    const turns = Math.floor((lastDay - nextTurnDay(stronghold, state.clock.firedOn)) / stronghold.turnDays) + 1
    return Math.max(0, turns) * asCost(worst, goldIn(state.settings.coins))
  })
}

function rollTable({ percent, events }: EventTable, dice: TableDice, workings: Line[]): WorkshopEvent | null {
  if (percent < 100) {
    const die = dice.roll({ sides: 100, label: 'Chance of an event' })
    if (die > percent) return null
    workings.push(line(`Chance of an event: d100 ${die} against ${percent}%`))
  }
  if (events.length === 1) return events[0]!
  const sides = sumBy(events, ({ weight }) => weight)
  const die = dice.roll({ sides, label: 'Event' })
  workings.push(line(`Event: d${sides} ${die}`))
  let reached = 0
  return events.find(({ weight }) => (reached += weight) >= die)!
}

function endTurn(tx: Transaction, stronghold: Rolled, day: Day) {
  const { workshop } = stronghold
  const { owner } = tx.need('workshops', workshop)
  const facility = facilitiesAt(tx.state, workshop).find(({ size }) => size > 0)
  const dice = diceFor(tx.state, `${workshop} events`, day)
  const workings: Line[] = []
  const event = facility && rollTable(stronghold.secret, dice, workings)
  if (!event) return

  const values = valuesAt(tx.state, stronghold)
  function amount(label: string, text: string, convert: typeof asCost): Cp {
    if (!text) return 0
    const { value, lead } = rollAmount(text, values, dice, label)
    const cp = convert(value, goldIn(tx.state.settings.coins))
    workings.push(line(say`${lead()}${money(cp)}`))
    return cp
  }
  const [earnedCp, costCp] = [amount('Earns', event.earn, asIncome), amount('Costs', event.pay, asCost)]
  const valueCp = event.item ? amount('Worth', event.worth, asIncome) : 0
  const income = tx.move(OUTSIDE, owner, earnedCp)
  const bill = payOrOwe(tx, { from: owner, to: OUTSIDE, cp: costCp, name: event.name })
  const told = event.note ? `${event.name}. ${event.note.replace(/\.$/, '')}` : event.name
  tx.record({
    kind: 'workshopEvent',
    text: say`At ${named(workshop)}: ${told}`,
    workshop,
    about: [owner, ...bill.about.slice(0, 1)],
    moves: [...income, ...bill.moves],
    workings: [...workings, ...bill.workings],
    rolls: [...dice.rolls],
    ...(bill.unpaid && { unpaid: bill.unpaid }),
  })
  if (event.gmNote)
    tx.record({ kind: 'note', text: `${event.name}. ${event.gmNote}`, workshop, about: [owner], gmOnly: true })
  if (event.item) {
    const context = { party: actingAlone(owner), heading: { workshop }, books: NEW_BOOKS, itemDice: () => dice }
    applyEffects(tx, context, [{ kind: 'item', gained: true, item: { name: event.item, valueCp, costCp: 0 } }])
  }
  if (event.needsGm && tx.recording) {
    const who = tx.state.characters[owner] ? owner : facility.id
    const title = tx.need('workshops', workshop).name
    tx.put('complications', { id: tx.newId('complications'), who, title, text: told, day })
  }
}

/** Rolls each workshop's table of events as its turns end. Its dice follow from the workshop and the day. */
export const eventRoutines = (tx: Transaction): Routine[] =>
  withEvents(tx.state).map((stronghold) => ({
    next: (after) => nextTurnDay(stronghold, after),
    fire: (day) => endTurn(tx, stronghold, day),
  }))
