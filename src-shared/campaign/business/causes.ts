import type { Cp } from '../../core/money'
import type { Phrase } from '../../core/phrase'
import type { Fact } from '../records/facts'
import type { CampaignState } from '../records/state'

/** Why money moved, in words that like payments share. */
function causeOf({ loans }: CampaignState, fact: Fact): Phrase {
  switch (fact.kind) {
    // Work gives its own reason for each payment: 'Materials', 'Training fees'.
    case 'workPaid':
    case 'coinRefunded':
    case 'coinEarned':
      return fact.text
    case 'charge':
      return fact.name
    case 'purseSet':
      return 'Set to the figure on a sheet'
    case 'deposit':
    case 'commissionDelivered':
    case 'commissionCancelled':
      return 'Commissions'
    case 'loanMade':
    case 'loanRepaid': {
      const loan = loans[fact.loan]
      return loan?.charge ? `${loan.name}, paid late` : 'Loans and repayments'
    }
    case 'investment':
      return 'Invested in workshops'
    case 'sale':
      return 'Items sold and bought'
    case 'stockSold':
      return 'Stock bought and sold'
    case 'ruling':
    case 'projectCorrected':
    case 'paymentCorrected':
      return 'Rulings and corrections'
    default:
      return 'Other payments'
  }
}

export type CauseTotal = { cause: Phrase; count: number; inCp: Cp; outCp: Cp }

/** The changes to an account, summed by their cause, the largest first. */
export function totalsByCause(state: CampaignState, lines: readonly { fact: Fact; change: Cp }[]): CauseTotal[] {
  const totals = new Map<string, CauseTotal>()
  for (const { fact, change } of lines) {
    const cause = causeOf(state, fact)
    const key = JSON.stringify(cause)
    const total = totals.get(key) ?? { cause, count: 0, inCp: 0, outCp: 0 }
    total.count++
    total[change > 0 ? 'inCp' : 'outCp'] += Math.abs(change)
    totals.set(key, total)
  }
  return [...totals.values()].sort((a, b) => b.inCp + b.outCp - a.inCp - a.outCp)
}
