import { assetPhrase } from '../../campaign/accounts'
import { assetOf, categoryOf, isHeadline, ofKind } from '../../campaign/ledger'
import type { Fact } from '../../campaign/records'
import { isQuiet, withoutBareEndings, type Chapter } from '../../campaign/story'
import { groupsOf } from '../../core/groups'
import { joined, named, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { formatNumber } from '../../core/words'
import { OUTSIDE } from '../../rules/model/world'
import { subheading, table, type Block, type Entry } from '../model/document'
import { dateOf } from './span'

const MOST_LINES = 20_000

/** The lines, unless they are too many to print. */
export function printable<T>(lines: readonly T[]): readonly T[] {
  if (lines.length <= MOST_LINES) return lines
  throw new Refused(`That is more than ${formatNumber(MOST_LINES)} lines to print. Choose a shorter period.`)
}

/** Each amount that a fact moved, naming any purse but the reader's own. */
const amounts = ({ moves = [], who }: Fact): Phrase[] =>
  moves.map((move) => {
    const amount = assetPhrase(assetOf(move), move.amount)
    const from = [OUTSIDE, who].includes(move.from) ? '' : say` from ${named(move.from)}`
    const to = [OUTSIDE, who].includes(move.to) ? '' : say` to ${named(move.to)}`
    return say`${amount}${from}${to}`
  })

/** A fact, with its dice and workings. */
export function factEntry(fact: Fact): Entry {
  // 'Used 2 silver ingots' needs no sum after it.
  const isOwnStock =
    fact.kind === 'ingredientUsed' && fact.moves?.every(({ from, to }) => from === fact.who && to === OUTSIDE)
  const moved = isOwnStock ? [] : amounts(fact)
  const lead = fact.kind === 'action' ? `${fact.subject}: ` : ''
  // A dealing's own words often name its sum, so there the transfer goes beneath.
  const isInline = moved.length > 0 && fact.project !== undefined
  const transfers = moved.length > 0 && !isInline ? [joined(moved, ', ')] : []
  return {
    text: say`${lead}${fact.text}${isInline ? say`: ${joined(moved, ', ')}` : ''}`,
    strong: isHeadline(fact) && categoryOf(fact) !== 'project',
    secret: Boolean(fact.gmOnly ?? fact.secret),
    details: [...transfers, ...workingsOf(fact)],
    dice: fact.rolls,
  }
}

/** A job's figures go on one line, without the steps behind each. */
function workingsOf(fact: Fact): Phrase[] {
  const { workings = [] } = fact
  if (categoryOf(fact) !== 'project' || workings.length === 0) return workings.map(({ text }) => text)
  const figures = workings.filter(({ step }) => !step).map(({ text }) => text)
  return [joined(figures, ' · ')]
}

const isLogged = ofKind('projectMovedIn', 'projectBegun', 'projectChanged', 'projectWaiting', 'xp')

/** Every line behind a chapter, with its dice, under the work that it belongs to. */
export function logBlocks({ facts, who }: Chapter): Block[] {
  const told = withoutBareEndings(printable(facts)).filter((fact) => !isQuiet(fact) || isLogged(fact))
  // The purse has its own table.
  const lines = told.filter((fact) => fact.subject !== undefined || categoryOf(fact) !== 'money')
  const titleOf = (fact: Fact): Phrase =>
    fact.subject === undefined
      ? 'Other activity'
      : say`${fact.subject}${fact.who && fact.who !== who ? say`, by ${named(fact.who)}` : ''}`
  return groupsOf(lines, (fact) => fact.subject && `${fact.who} ${fact.subject}`).flatMap((same) => [
    subheading(titleOf(same[0]!)),
    ...table(
      [{ label: 'Date', kind: 'date' }, { label: 'What happened' }],
      same.map((fact) => [dateOf(fact), factEntry(fact)]),
    ),
  ])
}
