import { z } from 'zod'
import { dayOf } from '../../core/calendar'
import { amountSchema, incomeShare, splitExactly, type Cp } from '../../core/money'
import { dated, line, money, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { accountOf, COIN, OUTSIDE, type Id } from '../../rules/model/world'
import { debtPhrase, owedOn } from '../business/debts'
import { afterCorrectedSale } from '../items/sales'
import { refusal } from '../ledger/command'
import { assetOf, ofKind } from '../ledger/facts'
import { Transaction } from '../ledger/transaction'
import { ARCHIVES } from '../records/collections'
import type { Fact, Unpaid } from '../records/facts'
import type { CoinStep } from '../records/project-rulings'
import type { CampaignState } from '../records/state'
import { Entry, withReason, type Reason } from './entry'
import { checkUpToDate, correctedLineSchema, type CorrectedLine } from './history'
import { settleCoin } from './settle-coin'

/** An amount that one line of the ledger says was due from one account to another. */
export interface Payment {
  from: Id
  to: Id
  cp: Cp
  /** False for a debt from before the books began, for which no coin moved. */
  movesCoin: boolean
}

function onlyMove({ moves = [] }: Fact): Payment | null {
  const [move] = moves
  return moves.length === 1 && assetOf(move!) === COIN
    ? { from: move!.from, to: move!.to, cp: move!.amount, movesCoin: true }
    : null
}

/** The payment of a fact whose amount can be corrected. A project's payments are corrected by working it again. */
export function paymentIn(state: CampaignState, fact: Fact): Payment | null {
  switch (fact.kind) {
    case 'charge':
      return { from: fact.from, to: fact.to, cp: fact.cp, movesCoin: true }
    case 'commissionDelivered':
    case 'commissionCancelled': {
      const commission = state.commissions[fact.commission]
      return commission ? { from: commission.customer, to: fact.seller, cp: fact.cp, movesCoin: true } : null
    }
    case 'loanMade': {
      const loan = state.loans[fact.loan]
      return loan ? { from: loan.lender, to: loan.borrower, cp: fact.cp, movesCoin: fact.moves.length > 0 } : null
    }
    case 'loanRepaid':
    case 'transfer':
    case 'investment':
    case 'sale':
    case 'workPaid':
    case 'coinRefunded':
    case 'coinEarned':
      return fact.project ? null : onlyMove(fact)
    default:
      return null
  }
}

/** A payment's amount as it stands after its corrections, which are given oldest first. */
export const correctedAmount = (payment: Payment, corrections: readonly Fact[]): Cp =>
  corrections.findLast(ofKind('paymentCorrected'))?.cp ?? payment.cp

/** How a payment and its corrections were settled. Until a correction has kept that, it is the debts that they made. */
function stepsOf(state: CampaignState, { fact, corrections }: CorrectedLine): CoinStep[] {
  const earlier = corrections.filter(ofKind('paymentCorrected'))
  const debts = [('unpaid' in fact && fact.unpaid) || [], ...earlier.map(({ debts = [] }) => debts)].flat()
  const stepOf = ({ loan, by, cp }: Unpaid) => ({ from: by, to: state.loans[loan]!.lender, cp, loan })
  return earlier.at(-1)?.coinSteps ?? debts.map(stepOf)
}

/** The ids of the pieces that a fact sold. */
export const piecesSoldIn = (fact: Fact): Id[] =>
  fact.kind === 'sale' ? [fact.goods.id] : fact.kind === 'commissionDelivered' ? fact.goods.map(({ id }) => id) : []

/** Whether a fact is the maker's share of a sale. */
export const isShareOf = (sale: Fact, fact: Fact) =>
  sale.kind === 'sale' && fact.kind === 'charge' && fact.share?.goods === sale.goods.id

export const paymentCorrectionSchema = z.strictObject({
  line: correctedLineSchema,
  /** The amount that the GM was shown. If another tab has corrected it since, this correction is refused. */
  wasCp: amountSchema,
  cp: amountSchema,
  /** Those of the pieces sold that have left the campaign, whose price is corrected too. */
  formerItems: z.array(ARCHIVES.formerItems).default([]),
  /** The line of the maker's share, for a sale that had one. */
  share: correctedLineSchema.optional(),
})
type PaymentCorrection = z.infer<typeof paymentCorrectionSchema>

/** Corrects the price of each lot that was sold, on its page and in its maker's career. */
function correctPrices(tx: Transaction, entry: Entry, { line: { fact }, wasCp, cp, formerItems }: PaymentCorrection) {
  if (fact.kind !== 'sale' && fact.kind !== 'commissionDelivered') return
  const buyer = fact.kind === 'sale' ? fact.buyer : tx.need('commissions', fact.commission).customer
  const ids = piecesSoldIn(fact)
  const pieces = ids.map((id) => formerItems.find((each) => each.id === id) ?? tx.state.items[id])
  const weights = pieces.map((each) => each?.quantity ?? 1)
  const [was, now] = [splitExactly(wasCp, weights), splitExactly(cp, weights)]
  pieces.forEach((sold, index) => {
    const former = buyer === OUTSIDE && formerItems.find(({ id }) => id === sold?.id)
    if (former) tx.rearchive('formerItems', former, { ...former, soldCp: now[index]! })
    const goods = fact.kind === 'sale' ? fact.goods : sold
    if (goods) entry.include(() => afterCorrectedSale(tx, goods, was[index]!, now[index]!))
  })
}

/** Corrects the totals of the loan, the commission or the workshop that the payment belongs to. */
function correctRecord(tx: Transaction, { line: { fact }, wasCp, cp }: PaymentCorrection) {
  const moreCp = cp - wasCp
  if (fact.kind === 'loanMade') {
    const { lentCp, repaidCp, forgivenCp } = tx.need('loans', fact.loan)
    const lent = lentCp + moreCp
    if (lent < repaidCp)
      throw refusal(tx.state, say`${money(repaidCp)} of it has been repaid. Correct the repayment first.`, 'cp')
    tx.update('loans', fact.loan, { lentCp: lent, forgivenCp: Math.min(forgivenCp, lent - repaidCp) })
  } else if (fact.kind === 'loanRepaid') {
    const loan = tx.need('loans', fact.loan)
    if (moreCp > owedOn(loan)) throw refusal(tx.state, say`It can be ${money(wasCp + owedOn(loan))} at most.`, 'cp')
    tx.update('loans', loan.id, { repaidCp: loan.repaidCp + moreCp })
  } else if (fact.kind === 'commissionDelivered' || fact.kind === 'commissionCancelled') {
    const { id, closed, depositCp } = tx.need('commissions', fact.commission)
    if (fact.kind === 'commissionCancelled' && cp > depositCp) throw new Refused('That is more than the deposit.', 'cp')
    if (closed) tx.update('commissions', id, { closed: { ...closed, paidCp: cp } })
  } else if (fact.kind === 'investment' && fact.workshop) {
    const { id, valueCp } = tx.need('workshops', fact.workshop)
    tx.update('workshops', id, { valueCp: Math.max(0, valueCp + moreCp) })
  }
}

/** The maker's share changes by as much as it would have at the right price. */
function correctShare(tx: Transaction, { line: sale, share, wasCp, cp }: PaymentCorrection, reason: Reason): Phrase[] {
  if (share?.fact.kind !== 'charge' || !isShareOf(sale.fact, share.fact)) return []
  const { percent } = share.fact.share!
  const paidCp = correctedAmount(paymentIn(tx.state, share.fact)!, share.corrections)
  const dueCp = Math.max(0, paidCp + incomeShare(cp, percent, 100) - incomeShare(wasCp, percent, 100))
  return dueCp === paidCp ? [] : correctAmount(tx, { line: share, wasCp: paidCp, cp: dueCp, formerItems: [] }, reason)
}

/** Moves the difference between what a payment was and what it should have been. It gives the lines that tell of it. */
export function correctPayment(tx: Transaction, correction: PaymentCorrection, reason: Reason): Phrase[] {
  // The seller's gain comes first, so that they never borrow what the same correction gives them.
  const steps = correction.cp > correction.wasCp ? [correctAmount, correctShare] : [correctShare, correctAmount]
  return steps.flatMap((step) => step(tx, correction, reason))
}

function correctAmount(tx: Transaction, correction: PaymentCorrection, reason: Reason): Phrase[] {
  const { line: recorded, wasCp, cp } = correction
  const { key, fact, corrections } = recorded
  const payment = paymentIn(tx.state, fact)
  if (!payment) throw new Refused('That line has no amount to correct.')
  checkUpToDate(tx.state, recorded)
  const standingCp = correctedAmount(payment, corrections)
  if (standingCp !== wasCp) throw refusal(tx.state, say`It has already been corrected, to ${money(standingCp)}.`, 'cp')
  if (cp === wasCp) throw new Refused('That is what it was.', 'cp')
  const parties = [payment.from, payment.to]
  if (parties.some((id) => id !== OUTSIDE && !accountOf(tx.state, id)))
    throw new Refused('That character or guild is not in this campaign.')

  const entry = new Entry(tx)
  correctRecord(tx, correction)
  const [from, to] = cp > wasCp ? [payment.from, payment.to] : [payment.to, payment.from]
  const due = { from, to, cp: Math.abs(cp - wasCp), name: 'A correction' }
  const coinSteps = payment.movesCoin ? settleCoin(tx, entry, due, stepsOf(tx.state, recorded)) : []
  if (fact.kind === 'loanMade' || fact.kind === 'loanRepaid') entry.tell(debtPhrase(tx.need('loans', fact.loan)))
  correctPrices(tx, entry, correction)
  entry.record({
    kind: 'paymentCorrected',
    ...withReason(reason, {
      text: say`Corrected: “${fact.text}” was ${money(cp)}, not ${money(wasCp)}`,
      workings: [line(say`The entry is of ${dated(dayOf(fact.at))}`)],
    }),
    about: [...(fact.about ?? []), ...(fact.workshop ? [fact.workshop] : []), ...parties],
    corrects: key,
    cp,
    ...(coinSteps.length > 0 && { coinSteps }),
  })
  return entry.lines.map(({ text }) => text)
}
