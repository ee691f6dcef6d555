import { lowerFirst, sumBy } from 'es-toolkit'
import type { Cp } from '../../core/money'
import { joined, money, say, type Phrase } from '../../core/phrase'
import { counted } from '../../core/words'
import { COIN, type Id } from '../../rules/model/world'
import { categoryOf, isHeadline } from '../ledger/categories'
import { addsPieces, assetOf, ofKind, workTotalsOf } from '../ledger/facts'
import type { Fact } from '../records/facts'
import { newPiecesText } from '../work/stacks'

/** What one project, or one character's other doings, came to. */
export interface Thread {
  project: Id | null
  subject: string | null
  facts: Fact[]
  /** Those that took a die. Stints of plain work are not attempts. */
  attempts: number
  spentCp: Cp
  earnedCp: Cp
}

export interface Chapter {
  who: Id
  threads: Thread[]
  xp: number
}

function projectTotals(facts: Fact[]): Pick<Thread, 'spentCp' | 'earnedCp'> {
  const totals = facts.map(workTotalsOf)
  return { spentCp: sumBy(totals, ({ spentCp }) => spentCp), earnedCp: sumBy(totals, ({ earnedCp }) => earnedCp) }
}

/** The coin that left or reached someone's purse, and the materials that they paid with. */
function ownTotals(facts: Fact[], who: Id): Pick<Thread, 'spentCp' | 'earnedCp'> {
  const moves = facts.flatMap(({ kind, moves = [] }) =>
    moves.filter((move) => kind === 'workPaid' || assetOf(move) === COIN),
  )
  const total = (side: 'from' | 'to') => sumBy(moves, (move) => (move[side] === who ? move.amount : 0))
  return { spentCp: total('from'), earnedCp: total('to') }
}

function grouped<Key>(facts: readonly Fact[], keyOf: (fact: Fact) => Key): Map<Key, Fact[]> {
  const groups = new Map<Key, Fact[]>()
  for (const fact of facts) {
    const key = keyOf(fact)
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)!.push(fact)
  }
  return groups
}

/** Sorts facts by the character who acted, then by project, each in the order that they first appear. */
export function storyOf(facts: readonly Fact[]): Chapter[] {
  return [
    ...grouped(
      facts.filter(({ who }) => who),
      ({ who }) => who!,
    ),
  ].map(([who, theirs]) => ({
    who,
    xp: sumBy(theirs, (fact) => (fact.kind === 'xp' ? fact.amount : 0)),
    threads: [...grouped(theirs, ({ project }) => project ?? null)].map(([project, thread]) => ({
      project,
      subject: project && (thread.at(-1)?.subject ?? null),
      facts: thread,
      attempts: thread.filter((fact) => categoryOf(fact) === 'roll' && fact.rolls).length,
      ...(project ? projectTotals(thread) : ownTotals(thread, who)),
    })),
  }))
}

/** The results whose closing line is a bare word. */
const BARE_RESULTS = ['learned', 'trained', 'researched', 'repaired', 'recharged', 'vetted', 'rated', 'salvaged']

/** Whether a project's closing line, such as 'Learned', adds nothing to the line that says what was made or changed. */
export function repeatsResult(facts: readonly Fact[], index: number): boolean {
  const [fact, previous] = [facts[index]!, facts[index - 1]]
  if (fact.kind !== 'projectClosed') return false
  if (fact.result === 'made') return facts.some(ofKind('itemMade'))
  return (
    BARE_RESULTS.includes(fact.result) && previous !== undefined && ['item', 'record'].includes(categoryOf(previous))
  )
}

/** Lines with the same key are told as one: pieces of one stack, or one payment made again and again. */
function repeatKeyOf(fact: Fact) {
  if (addsPieces(fact)) return fact.item
  if (categoryOf(fact) !== 'money') return fact
  return JSON.stringify([fact.text, fact.moves?.map(({ from, to, asset }) => [from, to, asset])])
}

function asOne(repeats: Fact[]): Fact {
  const last = repeats.at(-1)!
  if (repeats.length === 1) return last
  if (addsPieces(last)) {
    const made = { ...last, quantity: sumBy(repeats.filter(addsPieces), ({ quantity }) => quantity) }
    return { ...made, text: newPiecesText(made), workings: undefined, rolls: undefined }
  }
  const text = say`${last.text}, ${counted(repeats.length, 'time')}`
  if (!last.moves) return { ...last, text }
  const moves = last.moves.map((move, at) => ({ ...move, amount: sumBy(repeats, (each) => each.moves![at]!.amount) }))
  return { ...last, text, moves }
}

const inBrief = (facts: readonly Fact[]) =>
  [...grouped(facts, repeatKeyOf).values()].map(asOne).sort((a, b) => a.at - b.at)

/** The lines of a thread that matter most: what came of it, or else where it last stood. */
export function highlightsOf({ facts, project }: Thread): Fact[] {
  if (!project) return inBrief(facts)
  const headlines = facts.filter((fact, index) => isHeadline(fact) && !repeatsResult(facts, index))
  const last = facts.findLast(ofKind('attempt')) ?? facts[0]!
  return headlines.length > 0 ? inBrief(headlines) : [last]
}

function outcomesIn(facts: Thread['facts']): Map<string, number> {
  const times = new Map<string, number>()
  for (const outcome of facts
    .filter(ofKind('attempt'))
    .flatMap(({ outcomes }) => outcomes ?? [])
    .map(lowerFirst))
    times.set(outcome, (times.get(outcome) ?? 0) + 1)
  return times
}

/** '3 attempts, materials ruined × 1, 750 gp spent' */
export const tallyOf = ({ facts, attempts, spentCp, earnedCp }: Thread): Phrase =>
  joined(
    [
      attempts > 0 && counted(attempts, 'attempt'),
      ...[...outcomesIn(facts)].map(([outcome, times]) => say`${outcome} × ${times}`),
      spentCp > 0 && say`${money(spentCp)} spent`,
      earnedCp > 0 && say`${money(earnedCp)} earned`,
    ].filter((part) => part !== false),
    ', ',
  )
