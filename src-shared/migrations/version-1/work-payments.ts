import { sumBy } from 'es-toolkit'
import { grouped } from '../../core/groups'
import { splitExactly } from '../../core/money'
import type { Fields } from '../../rules/model/world'
import type { FactContext } from './facts'
import { amountsIn, isWork, wordsOf } from './old-facts'
import type { Old } from './old-shapes'

// Version 1 kept no amount for what the outside world paid or earned, or what a payer owed to itself. Only the
// project's own totals counted those, so each commit's payments are made to agree with the change in its totals.

/** Works something out once for each commit. */
function perCommit<T>(compute: (context: FactContext) => T) {
  const known = new WeakMap<FactContext, T>()
  return (context: FactContext) => known.get(context) ?? known.set(context, compute(context)).get(context)!
}

const closingsIn = perCommit(
  ({ commit }) =>
    new Map(commit.changes.filter(({ table }) => table === 'closedProjects').map((each) => [each.id, each])),
)

/** A project before and after a commit, whether it was open or closed. */
export function projectAround(id: string, context: FactContext) {
  const closing = closingsIn(context).get(id)
  return { was: context.before.projects[id] ?? closing?.before, now: context.after.projects[id] ?? closing?.after }
}

/** By how much a commit changed what a project has spent and earned. */
export function booksChange(id: string, context: FactContext) {
  const { was, now } = projectAround(id, context)
  const change = (key: string): number => (now?.[key] ?? 0) - (was?.[key] ?? 0)
  return { spentCp: change('spentCp'), earnedCp: change('earnedCp') }
}

type Payment = { kind: 'workPaid' | 'coinEarned' | 'materialsReturned'; cp: number; waived?: true }

const REFUNDS = ['Unused materials, back in stock', 'Saved from a failed item', 'Materials salvaged']

/** A payment as far as its own line shows it. */
function listedPayment(fact: Old): Payment | null {
  const { kind, text, moves } = fact
  if (!isWork(fact) || !['money', 'stock'].includes(kind)) return null
  const cp = sumBy(moves, ({ amount }: Old) => amount)
  if (kind === 'stock')
    return moves[0]?.asset === 'materials' && REFUNDS.includes(wordsOf(text)) ? { kind: 'materialsReturned', cp } : null
  if (moves.length > 0) return { kind: moves[0].from === 'outside' ? 'coinEarned' : 'workPaid', cp }
  const [stated] = amountsIn(text)
  if (stated === undefined) return { kind: 'coinEarned', cp: 0 }
  return { kind: 'workPaid', cp: stated, ...(wordsOf(text).endsWith(', waived') && { waived: true }) }
}

/** Shares an amount equally among payments. */
function spread(cp: number, payments: Payment[]) {
  if (cp <= 0 || payments.length === 0) return
  splitExactly(
    cp,
    payments.map(() => 1),
  ).forEach((share, index) => (payments[index]!.cp += share))
}

const paymentsIn = perCommit((context) => {
  const listed = new Map<Old, Payment>()
  const unlistedRefunds: Fields[] = []
  for (const fact of context.commit.facts) {
    const payment = listedPayment(fact)
    if (payment) listed.set(fact, payment)
  }
  // A ruling, or entering work as under way, has a line of its own for all that it changed.
  const isWorkDone = (fact: Old) => fact.project && (listed.has(fact) || fact.kind === 'roll' || fact.result)
  for (const [id, facts] of grouped(context.commit.facts.filter(isWorkDone), ({ project }) => project)) {
    const ofKind = (kind: Payment['kind']) =>
      facts.flatMap((fact) => listed.get(fact) ?? []).filter((each) => each.kind === kind)
    const [paid, returned, earned] = [ofKind('workPaid'), ofKind('materialsReturned'), ofKind('coinEarned')]
    const total = (list: Payment[]) => sumBy(list, ({ cp }) => cp)
    const { spentCp, earnedCp } = booksChange(id, context)
    const unlistedCp = spentCp - total(paid) + total(returned)
    spread(unlistedCp, paid)
    spread(-unlistedCp, returned)
    spread(earnedCp - total(earned), earned)
    if (unlistedCp < 0 && returned.length === 0) unlistedRefunds.push(refundToOutside(id, -unlistedCp, context))
  }
  return { listed, unlistedRefunds }
})

function refundToOutside(project: string, cp: number, context: FactContext): Fields {
  const { crafter, title, workshop } = projectAround(project, context).now!
  const heading = { who: crafter, project, subject: title, ...(workshop && { workshop }) }
  const text = [{ cp }, ' went back to the outside world, which had paid']
  return { kind: 'materialsReturned', at: context.commit.facts.at(-1)!.at, ...heading, text, moves: [], cp }
}

/** The kind and the whole amount of what work paid, earned or got back. */
export const workPayment = (fact: Old, context: FactContext): Payment | undefined =>
  paymentsIn(context).listed.get(fact)

/** Facts for the refunds that had no line at all, since they went to the outside world. */
export const unlistedRefundsIn = (context: FactContext): Fields[] => paymentsIn(context).unlistedRefunds
