import { sumBy, uniq } from 'es-toolkit'
import type { BalanceOn } from '../../campaign/accounts'
import { arrearsOf, owedOn, ProfitBook, profitsOf } from '../../campaign/business'
import { coursesFor, isInTraining, membersAt } from '../../campaign/guilds'
import { ofKind } from '../../campaign/ledger'
import { calendarIn, today, type CampaignState, type Fact } from '../../campaign/records'
import { pursesIn } from '../../campaign/story'
import { dayOf, type Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { dated, joined, money, named, say, type Phrase } from '../../core/phrase'
import { counted } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { present } from '../model/document'
import type { Reader, Span } from '../model/reader'
import { statementOf, type Statement } from './purse'
import { lastDayOf } from './span'

/** What a crafter made for the account, and what all their work came to. */
export interface CrafterYear {
  id: Id
  pieces: number
  takenCp: Cp
  /** Materials, fees and wages. */
  costCp: Cp
  profitCp: Cp
}

export interface Review {
  statement: Statement
  /** The balance at the close of each day on which it changed. */
  balances: BalanceOn[]
  crafters: CrafterYear[]
  /** New ranks and skill. */
  promotions: Fact[]
  toLookAt: Phrase[]
}

/** The years that a GM is offered: the one up to today, and then each calendar year, the latest first. */
export function reviewYears(state: CampaignState): { label: string; span: Span & { from: Day } }[] {
  const [calendar, now] = [calendarIn(state), today(state)]
  const years = []
  for (let to = now; to >= 0;) {
    const { year } = calendar.dateOf(to)
    let from = to
    while (from > 0 && calendar.dateOf(from - 1).year === year) from--
    years.push({ label: `The year ${year}`, span: { from, to } })
    to = from - 1
  }
  return [{ label: 'The past year', span: { from: Math.max(0, calendar.addYears(now, -1)), to: null } }, ...years]
}

function balancesOf({ openingCp, closingCp, lines }: Statement, from: Day, to: Day): BalanceOn[] {
  const closes = new Map([[from, openingCp]])
  for (const { fact, balance } of lines) closes.set(dayOf(fact.at), balance)
  return [...closes.set(to, closingCp)].map(([day, cp]) => ({ day, cp }))
}

const MOST_NAMED = 5

const someOf = (people: readonly Id[]): Phrase =>
  say`${joined(people.slice(0, MOST_NAMED).map(named), ', ')}${people.length > MOST_NAMED ? ` and ${people.length - MOST_NAMED} more` : ''}`

/** What went wrong in the span. */
function troublesOf({ account, openingCp, closingCp }: Statement, crafters: CrafterYear[], facts: readonly Fact[]) {
  const unpaid = facts.filter(ofKind('charge')).filter((each) => each.unpaid?.by === account)
  const idle = crafters.flatMap(({ id, pieces, takenCp }) => (pieces === 0 && takenCp === 0 ? id : []))
  const losing = crafters.flatMap(({ id, profitCp }) => (profitCp < 0 && !idle.includes(id) ? id : []))
  return present<Phrase>(
    closingCp < openingCp && say`The treasury fell by ${money(openingCp - closingCp)}.`,
    unpaid.length > 0 &&
      say`${counted(unpaid.length, 'charge')} could not be paid in full, ${unpaid.length > 1 ? 'the first on' : 'on'} ${dated(dayOf(unpaid[0]!.at))}.`,
    losing.length > 0 && say`Cost more than they brought in: ${someOf(losing)}.`,
    idle.length > 0 && say`Made and earned nothing: ${someOf(idle)}.`,
  )
}

/** What waits for the GM today. */
function looseEndsOf(state: CampaignState, account: Id) {
  const arrearsCp = sumBy(arrearsOf(state, account), owedOn)
  const unsold = Object.values(state.items).filter(({ owner, project }) => owner === account && project !== null)
  const unsoldCp = sumBy(unsold, ({ valueCp }) => valueCp)
  const overdue = Object.values(state.commissions).filter(
    ({ seller, closed, deadline }) => seller === account && !closed && (deadline ?? Infinity) < today(state),
  )
  const ready = membersAt(state, account).filter(
    (member) => coursesFor(state, member).length > 0 && !isInTraining(state, member.id),
  )
  return present<Phrase>(
    arrearsCp > 0 && say`${money(arrearsCp)} is still owed in arrears.`,
    unsoldCp > 0 && say`Goods worth ${money(unsoldCp)} are unsold.`,
    overdue.length > 0 && `Overdue: ${counted(overdue.length, 'commission')}.`,
    ready.length > 0 && say`Ready to train for a rank: ${someOf(ready.map(({ id }) => id))}.`,
  )
}

/** A guild's span, all of it from the ledger but for what is still open today. */
export async function reviewOf(reader: Reader, account: Id, span: Span, book: ProfitBook): Promise<Review> {
  const { state } = reader
  const facts = await reader.facts(span)
  const to = lastDayOf(reader, span)
  const from = Math.min(to, Math.max(0, span.from ?? 0))
  const statement = await statementOf(reader, account, span, pursesIn(facts).get(account))
  const made = facts.filter(ofKind('itemMade')).filter(({ recipient }) => recipient === account)
  const paidFor = statement.lines.flatMap(({ fact }) =>
    fact.project || (fact.kind === 'charge' && fact.chargeKind === 'wages') ? fact : [],
  )
  const isCurrent = reader.reachesNow(span)
  const people = uniq([
    ...[...made, ...paidFor].flatMap(({ who }) => who ?? []),
    ...(isCurrent ? membersAt(state, account).map(({ id }) => id) : []),
  ])
  const profits = profitsOf(state, book, from, to).crafters
  const crafters = people
    .map((id): CrafterYear => {
      const { takenCp = 0, profitCp = 0 } = profits.find((each) => each.id === id) ?? {}
      const pieces = sumBy(made, ({ who, quantity }) => (who === id ? quantity : 0))
      return { id, pieces, takenCp, costCp: takenCp - profitCp, profitCp }
    })
    .sort((a, b) => b.profitCp - a.profitCp)
  return {
    statement,
    balances: balancesOf(statement, from, to),
    crafters,
    promotions: facts.filter(
      ({ kind, who = '', about }) => kind === 'recordChanged' && people.includes(who) && about?.includes(who),
    ),
    toLookAt: [...troublesOf(statement, crafters, facts), ...(isCurrent ? looseEndsOf(state, account) : [])],
  }
}

export const PROFIT_NOTE =
  'Pieces are those made for the guild. Profit is that of all their work: revenue less materials, fees and wages. Unsold goods do not count.'
