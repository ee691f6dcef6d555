import { dayOf, type Day } from '../../core/calendar'
import { splitExactly, type Cp } from '../../core/money'
import { OUTSIDE, type Id } from '../../rules/model/world'
import { workTotalsOf } from '../ledger/facts'
import type { Fact, FactOf, Unpaid } from '../records/facts'

/** Whose profit an amount counts toward. */
export type Earner = { crafter?: Id; workshop?: Id; project?: Id }

export type ProfitColumn = 'takenCp' | 'spentCp' | 'overheadCp' | 'learningCp'

type Amount = Earner & { column: ProfitColumn; cp: Cp }
export type ProfitLine = Amount & { day: Day }

/** A debt that was counted as if it were paid, and what forgiving some of it would do to profit. */
type CountedDebt = { owedCp: Cp; ifForgiven(cp: Cp): Amount[] }

/**
 * What the ledger's facts mean for profit. Each amount counts on its own day, for the crafter and the workshop that
 * its fact names, so nothing that is done later changes a past period. Give it the facts that stand, oldest first.
 */
export class ProfitBook {
  readonly lines: ProfitLine[] = []
  /** Who last worked on each project that has begun, and where. */
  private readonly workers = new Map<Id, Earner>()
  private readonly learning = new Set<Id>()
  /** Sales, charges and commissions by their key in the ledger, in case one is corrected. */
  private readonly payments = new Map<string, { cp: Cp; amountsAt(cp: Cp): Amount[] }>()
  /** By loan, oldest first. */
  private readonly debts = new Map<Id, CountedDebt[]>()

  /** Whom goods count for. Those that no project made count for nobody. */
  earnerOf({ project, maker }: { project: Id | null; maker?: Id | null }): Earner | undefined {
    const worker = project ? this.workers.get(project) : undefined
    return worker && { ...worker, ...(maker && { crafter: maker }) }
  }

  add({ key, fact }: { key: string; fact: Fact }): void {
    for (const amount of this.amountsOf(key, fact)) this.lines.push({ ...amount, day: dayOf(fact.at) })
  }

  private amountsOf(key: string, fact: Fact): Amount[] {
    switch (fact.kind) {
      case 'sale': {
        const amounts = fact.byWork ? this.work(fact.project!, fact) : this.sale(fact)
        this.payments.set(key, { cp: fact.cp, amountsAt: (cp) => amounts.map((each) => ({ ...each, cp })) })
        return amounts
      }
      case 'charge':
        this.owe(fact.unpaid, (cp) => chargeAmounts({ ...fact, cp: -cp }))
        this.payments.set(key, { cp: fact.cp, amountsAt: (cp) => chargeAmounts({ ...fact, cp }) })
        return chargeAmounts(fact)
      case 'commissionDelivered':
      case 'commissionCancelled': {
        const amounts = this.commission(fact)
        this.payments.set(key, { cp: fact.cp, amountsAt: (cp) => sharedAmong(amounts, cp, 1) })
        // A seller who is let off giving a deposit back gains by it.
        this.owe(fact.unpaid, (cp) => sharedAmong(amounts, cp, fact.unpaid?.by === fact.seller ? 1 : -1))
        return fact.cp > 0 || fact.kind === 'commissionDelivered' ? amounts : []
      }
      case 'loanRepaid':
        this.settle(fact)
        return []
      case 'loanForgiven':
        return this.settle(fact)
      case 'paymentCorrected':
        return this.correct(fact)
      default:
        return fact.project ? this.work(fact.project, fact) : []
    }
  }

  private work(project: Id, fact: Fact): Amount[] {
    const begins = fact.kind === 'projectBegun' || fact.kind === 'projectMovedIn'
    const earner = { project, crafter: fact.who, workshop: fact.workshop }
    if (begins && fact.learning) this.learning.add(project)
    if (begins || fact.kind === 'attempt') this.workers.set(project, earner)
    const { spentCp, earnedCp } = workTotalsOf(fact)
    const amounts: Amount[] = []
    // A project that has cost nothing still counts among its crafter's projects.
    if (begins || spentCp !== 0)
      amounts.push({ ...earner, column: this.learning.has(project) ? 'learningCp' : 'spentCp', cp: spentCp })
    if (earnedCp !== 0) amounts.push({ ...earner, column: 'takenCp', cp: earnedCp })
    return amounts
  }

  /** Goods that are sold within the campaign are still held, and count when they leave it. */
  private sale({ buyer, goods, cp }: FactOf<'sale'>): Amount[] {
    const earner = buyer === OUTSIDE && this.earnerOf(goods)
    return earner ? [{ ...earner, column: 'takenCp', cp }] : []
  }

  private commission(fact: FactOf<'commissionDelivered' | 'commissionCancelled'>): Amount[] {
    const otherwise = this.earnerOf({ project: fact.work }) ?? { crafter: fact.seller }
    const goods = fact.kind === 'commissionDelivered' ? fact.goods : []
    if (goods.length === 0) return [{ ...otherwise, column: 'takenCp', cp: fact.cp }]
    return goods.map((each) => ({ ...(this.earnerOf(each) ?? otherwise), column: 'takenCp', cp: each.cp }))
  }

  private correct({ corrects, cp }: FactOf<'paymentCorrected'>): Amount[] {
    const payment = this.payments.get(corrects)
    if (!payment) return []
    const was = payment.amountsAt(payment.cp)
    payment.cp = cp
    return payment.amountsAt(cp).map((amount, index) => ({ ...amount, cp: amount.cp - was[index]!.cp }))
  }

  private owe(unpaid: Unpaid | undefined, ifForgiven: CountedDebt['ifForgiven']) {
    if (!unpaid) return
    if (!this.debts.has(unpaid.loan)) this.debts.set(unpaid.loan, [])
    this.debts.get(unpaid.loan)!.push({ owedCp: unpaid.cp, ifForgiven })
  }

  /** Takes so much off a loan's oldest debts, and gives what forgiving that much does to profit. */
  private settle({ loan, cp }: { loan: Id; cp: Cp }): Amount[] {
    const debts = this.debts.get(loan) ?? []
    const changes: Amount[] = []
    for (let left = cp; left > 0 && debts[0];) {
      const debt = debts[0]
      const settledCp = Math.min(left, debt.owedCp)
      changes.push(...debt.ifForgiven(settledCp))
      left -= settledCp
      debt.owedCp -= settledCp
      if (debt.owedCp === 0) debts.shift()
    }
    return changes
  }
}

function chargeAmounts({ chargeKind, from, to, workshop, cp }: FactOf<'charge'>): Amount[] {
  const amounts: Amount[] = []
  if (chargeKind === 'wages') amounts.push({ crafter: to, column: 'overheadCp', cp })
  if (workshop) amounts.push({ workshop, column: from === OUTSIDE ? 'takenCp' : 'overheadCp', cp })
  return amounts
}

function sharedAmong(amounts: Amount[], cp: Cp, sign: 1 | -1): Amount[] {
  const shares = splitExactly(
    cp,
    amounts.map((amount) => amount.cp || 1),
  )
  return amounts.map((amount, index) => ({ ...amount, cp: sign * shares[index]! }))
}
