import { sumBy } from 'es-toolkit'
import { dayOf, type Day } from '../../core/calendar'
import { splitExactly, type Cp } from '../../core/money'
import { OUTSIDE, type Id } from '../../rules/model/world'
import { workTotalsOf } from '../ledger/facts'
import type { Fact, FactOf, RuledDebt } from '../records/facts'

/** Whose profit an amount counts toward. */
export type Earner = { crafter?: Id; workshop?: Id; project?: Id }

export type ProfitColumn = 'takenCp' | 'spentCp' | 'overheadCp' | 'learningCp'

type Amount = Earner & { column: ProfitColumn; cp: Cp }
export type ProfitLine = Amount & { day: Day }

/** A debt that was counted as if it were paid, and what forgiving some of it would do to profit. */
type CountedDebt = { cp: Cp; ifForgiven(cp: Cp): Amount[] }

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
  /** The parts of each loan that are owed and that were forgiven, oldest first. */
  private readonly loans = new Map<Id, { owed: CountedDebt[]; forgiven: CountedDebt[] }>()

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
        takeFrom(this.loan(fact.loan).owed, fact.cp, 0)
        return []
      case 'loanForgiven':
        return this.forgive(fact)
      case 'paymentCorrected':
        return [...this.strikeOff(fact), ...this.correct(fact)]
      case 'ruling':
      case 'projectCorrected':
        return fact.project ? [...this.strikeOff(fact), ...this.adjust(fact.project, fact)] : []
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

  /** A debt that is forgiven was either a cost never paid, or earnings never given back. */
  private adjust(project: Id, fact: FactOf<'ruling' | 'projectCorrected'>): Amount[] {
    const amounts = this.work(project, fact)
    const earner = { project, crafter: fact.who, workshop: fact.workshop }
    const costs = this.learning.has(project) ? 'learningCp' : 'spentCp'
    for (const debt of fact.debts ?? []) {
      const isEarnings = !debt.refund && (fact.earnedCp ?? 0) < 0 && (fact.spentCp ?? 0) <= 0
      const sign = isEarnings || debt.refund ? 1 : -1
      amounts.push(...this.owe(debt, (cp) => [{ ...earner, column: isEarnings ? 'takenCp' : costs, cp: sign * cp }]))
    }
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

  private correct({ corrects, cp, debts = [] }: FactOf<'paymentCorrected'>): Amount[] {
    const payment = this.payments.get(corrects)
    if (!payment) return []
    const was = payment.amountsAt(payment.cp)
    const sign = cp > payment.cp ? -1 : 1
    const forgiven = debts.flatMap((debt) =>
      this.owe(debt, (forgivenCp) => timesSign(payment.amountsAt(forgivenCp), sign)),
    )
    payment.cp = cp
    return [
      ...payment.amountsAt(cp).map((amount, index) => ({ ...amount, cp: amount.cp - was[index]!.cp })),
      ...forgiven,
    ]
  }

  private loan(id: Id) {
    if (!this.loans.has(id)) this.loans.set(id, { owed: [], forgiven: [] })
    return this.loans.get(id)!
  }

  /** Notes a debt. If it is forgiven already, this gives what that does to profit. */
  private owe(debt: RuledDebt | undefined, ifForgiven: CountedDebt['ifForgiven']): Amount[] {
    if (!debt) return []
    this.loan(debt.loan)[debt.forgiven ? 'forgiven' : 'owed'].push({ cp: debt.cp, ifForgiven })
    return debt.forgiven ? ifForgiven(debt.cp) : []
  }

  private forgive({ loan, cp }: FactOf<'loanForgiven'>): Amount[] {
    const { owed, forgiven } = this.loan(loan)
    const taken = takeFrom(owed, cp, 0)
    forgiven.push(...taken)
    return ifForgiven(taken)
  }

  /** A correction takes back the whole of a wrong amount, so any part that was forgiven must not come off twice. */
  private strikeOff({ struck = [] }: Pick<FactOf<'ruling'>, 'struck'>): Amount[] {
    return struck.flatMap(({ loan, cp }) => {
      const { owed, forgiven } = this.loan(loan)
      const leftCp = cp - sumBy(takeFrom(owed, cp, -1), (debt) => debt.cp)
      return timesSign(ifForgiven(takeFrom(forgiven, leftCp, -1)), -1)
    })
  }
}

const ifForgiven = (debts: CountedDebt[]) => debts.flatMap((debt) => debt.ifForgiven(debt.cp))
const timesSign = (amounts: Amount[], sign: 1 | -1) => amounts.map((amount) => ({ ...amount, cp: sign * amount.cp }))

/** Takes so much off some debts, from the oldest (0) or the newest (−1), and gives the parts taken. */
function takeFrom(debts: CountedDebt[], cp: Cp, end: 0 | -1): CountedDebt[] {
  const taken: CountedDebt[] = []
  for (let left = cp; left > 0 && debts.length > 0;) {
    const debt = debts.at(end)!
    const partCp = Math.min(left, debt.cp)
    taken.push({ ...debt, cp: partCp })
    left -= partCp
    debt.cp -= partCp
    if (debt.cp === 0) debts.splice(end, 1)
  }
  return taken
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
