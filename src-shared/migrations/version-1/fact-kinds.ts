import { compact, omit, sumBy, union } from 'es-toolkit'
import { incomeShare, splitExactly } from '../../core/money'
import type { Fields } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import type { FactContext, FactUpgrade } from './facts'
import { amountsIn, idAmong, isWork, wordsOf } from './old-facts'
import type { Old } from './old-shapes'
import { booksChange, projectAround, workPayment } from './work-payments'

// Version 1 had twelve broad kinds of fact, so what happened is read from a fact's fields, its ids and its words.

type Reading = (fact: Old, context: FactContext) => Fields

/** The pieces that a commit sold or delivered, in order. They left the campaign, or passed to their buyer. */
function piecesSoldIn({ commit, before, after }: FactContext, buyer: string): Old[] {
  return commit.changes.flatMap(({ table, id, after: fields }) => {
    if (table === 'formerItems') return fields ?? []
    const item = table === 'items' ? after.items[id!] : undefined
    return item?.owner === buyer && before.items[id!]?.owner !== buyer ? item : []
  })
}

const sale: Reading = ({ about, goods, workings }, { commit, after }) => {
  const id = about[1]
  const kept = after.items[id]
  const { project } = kept ?? commit.changes.find((each) => each.table === 'formerItems' && each.id === id)!.after!
  const cp = amountsIn(workings[0].text)[0]
  return { kind: 'sale', goods: { ...goods, id, project }, buyer: kept?.owner ?? 'outside', cp }
}

/** What could not be paid is the first amount in the last line of the workings. */
function unpaidIn({ about, workings }: Old, { after }: FactContext) {
  const loan = idAmong(about, 'ln')
  return loan && { unpaid: { loan, by: after.loans[loan]!.borrower, cp: amountsIn(workings.at(-1).text)[0]! } }
}

const charge: Reading = (fact, context) => {
  const { before, after } = context
  // An edit settles a charge on its old terms before it changes them.
  const { name, kind, from, to } = before.recurring[fact.about[0]] ?? after.recurring[fact.about[0]]!
  const owed = unpaidIn(fact, context)
  const cp = sumBy(fact.moves, ({ amount }: Old) => amount) + (owed ? owed.unpaid.cp : 0)
  return { kind: 'charge', name, chargeKind: kind, from, to, cp, ...owed }
}

const commission: Reading = (fact, context) => {
  const { id, seller, customer, project, closed } = context.after.commissions[fact.about[0]]!
  if (!closed) return { kind: 'deposit', commission: id }
  const end = { commission: id, seller, work: project, cp: closed.paidCp, ...unpaidIn(fact, context) }
  if (closed.how === 'cancelled') return { kind: 'commissionCancelled', ...end }
  const sold = piecesSoldIn(context, customer)
  const prices = splitExactly(
    closed.paidCp,
    sold.map(({ quantity }) => quantity),
  )
  const goods = sold.map(({ id, project, maker }, index) => ({ id, project, maker, cp: prices[index] }))
  return { kind: 'commissionDelivered', ...end, goods }
}

const loan: Reading = ({ about: [id] }, { before, after }) => {
  const [was, now] = [before.loans[id], after.loans[id]!]
  if (!was) return { kind: 'loanMade', loan: id, cp: now.lentCp }
  return now.repaidCp > was.repaidCp
    ? { kind: 'loanRepaid', loan: id, cp: now.repaidCp - was.repaidCp }
    : { kind: 'loanForgiven', loan: id, cp: now.forgivenCp - was.forgivenCp }
}

const money: Reading = (fact, context) => {
  const first = fact.about?.slice(0, 1)
  if (fact.fromSheet) return { kind: 'purseSet' }
  if (fact.goods) return sale(fact, context)
  if (idAmong(first, 'rc')) return charge(fact, context)
  if (idAmong(first, 'cm')) return commission(fact, context)
  if (idAmong(first, 'ln')) return loan(fact, context)
  if (isWork(fact)) return workPayment(fact, context)!
  return { kind: first ? 'investment' : 'transfer' }
}

const stock: Reading = (fact, context) => {
  if (isWork(fact))
    return (
      workPayment(fact, context) ?? { kind: wordsOf(fact.text).startsWith('Used ') ? 'ingredientUsed' : 'stockEarned' }
    )
  if (!fact.workings) return { kind: 'stockGiven' }
  return { kind: wordsOf(fact.workings[0].text).startsWith('From ') ? 'stockCounted' : 'stockSold' }
}

const project: Reading = (fact, context) => {
  const words = wordsOf(fact.text)
  const learning = () => activityById(projectAround(fact.project, context).now!.activity).teaches && { learning: true }
  if (fact.queues) return { kind: 'projectQueued' }
  if (fact.result !== undefined) return { kind: 'projectClosed', result: fact.result }
  if (fact.gmOnly) return { kind: 'draft' }
  if (fact.headline) return { kind: words.startsWith('Stopped after a failure') ? 'projectStopped' : 'projectWaiting' }
  if (words === 'Work began') return { kind: 'projectBegun', ...learning() }
  if (words.startsWith('Entered as under way'))
    return { kind: 'projectMovedIn', cp: amountsIn(fact.text)[0], ...learning() }
  return { kind: 'projectChanged' }
}

/** New pieces were worth their share of their stack, as the commit left it. */
function worthOf({ item, quantity }: Old, { commit, after }: FactContext) {
  const stack =
    after.items[item] ?? commit.changes.find(({ table, id }) => table === 'formerItems' && id === item)?.after
  return stack && { cp: incomeShare(stack.valueCp, quantity, stack.quantity) }
}

const item: Reading = (fact, context) => {
  if (fact.made) return { kind: 'itemMade', ...fact.made, ...worthOf(fact.made, context) }
  if (fact.headline) return { kind: 'itemChanged' }
  if (isWork(fact)) return { kind: 'itemUsedUp' }
  // Each names the stack. Giving and discarding also name the pieces and their owner, and giving the new owner.
  return { kind: fact.about.length === 1 ? 'itemSaved' : fact.about.length === 3 ? 'itemDiscarded' : 'itemGiven' }
}

const roll: Reading = ({ project, subject, outcomes }) =>
  project ? { kind: 'attempt', ...(outcomes && { outcomes }) } : { kind: subject ? 'action' : 'systemRoll' }

/** The loans that a ruling or a correction made, where a payer was short. */
const debtsMadeIn = ({ commit }: FactContext) =>
  commit.changes.flatMap(({ table, id, before, after }) =>
    table === 'loans' && !before ? { loan: id, by: after!.borrower, cp: after!.lentCp } : [],
  )

const ruling: Reading = ({ project, amount, corrects, headline, gmOnly, about = [] }, context) => {
  const debts = debtsMadeIn(context).filter(({ loan }) => about.includes(loan))
  if (amount !== undefined)
    return { kind: 'paymentCorrected', corrects, cp: amount, ...(debts.length > 0 && { debts }) }
  const books = project && !gmOnly ? Object.entries(booksChange(project, context)).filter(([, cp]) => cp !== 0) : []
  return {
    kind: headline ? 'projectCorrected' : 'ruling',
    ...Object.fromEntries(books),
    ...(corrects && { corrects }),
    ...(debts.length > 0 && { debts }),
  }
}

const note: Reading = ({ headline, project, text }) => {
  if (headline) return { kind: 'note' }
  if (project) return { kind: 'peek' }
  return { kind: wordsOf(text).endsWith('XP from downtime was awarded') ? 'xpAwarded' : 'systemNote' }
}

const time: Reading = ({ who, about, text }, { commit }) => {
  const words = wordsOf(text)
  if (!who) return { kind: commit.seq === 1 ? 'campaignBegun' : about ? 'sessionBegun' : 'timePassed' }
  if (!words.endsWith('now in the bank')) return { kind: words.startsWith('Away') ? 'absenceMarked' : 'absenceEnded' }
  const days = Number(/[\d,]+/.exec(words)![0].replaceAll(',', ''))
  if (words.startsWith('Banked')) return { kind: 'daysBanked', days }
  if (words.startsWith('Worked')) return { kind: 'bankedDaysWorked', days }
  return { kind: 'bankedDaysGranted', days: words.startsWith('Gave up') ? -days : days }
}

const record: Reading = ({ headline }) => ({ kind: headline ? 'recordChanged' : 'edit' })
const counted: Reading = ({ kind, amount }) => ({ kind, amount })
const undo: Reading = () => ({ kind: 'undo' })

const READINGS = new Map(
  Object.entries({ money, stock, roll, project, item, xp: counted, damage: counted, ruling, note, record, time, undo }),
)

/** Version 1 listed the workshop of a project, a charge or an investment among the other records that it concerned. */
function workshopAndOthers({ kind, project, about }: Old, context: FactContext) {
  const workshop = (project || kind === 'money') && idAmong(about, 'w')
  const others: string[] = workshop ? about.toSpliced(about.indexOf(workshop), 1) : (about ?? [])
  // It did not name the item that a project worked on, so that item's history had gaps.
  const { order, job } = (project && projectAround(project, context).now) || {}
  const all = union(others, compact([order?.itemId ?? job?.itemId]))
  return { ...(workshop && { workshop }), ...(all.length > 0 && { about: all }) }
}

const REPLACED = [
  'about',
  'fromSheet',
  'corrects',
  'amount',
  'made',
  'goods',
  'outcomes',
  'queues',
  'result',
  'headline',
]

export const factByKind: FactUpgrade = (fact, context) => ({
  // A commission with no deposit had an empty list of moves.
  ...omit(fact, fact.kind === 'record' ? [...REPLACED, 'moves'] : REPLACED),
  ...workshopAndOthers(fact, context),
  ...READINGS.get(fact.kind)!(fact, context),
})
