import type { Cp } from '../../core/money'
import { money, named, say } from '../../core/phrase'
import { OUTSIDE } from '../../rules/model/world'
import { owedOn, payOrOwe, type Due } from '../business/debts'
import { Transaction } from '../ledger/transaction'
import type { Loan } from '../records/business'
import type { RuledDebt } from '../records/facts'
import type { CoinStep } from '../records/project-rulings'
import { Entry } from './entry'

/** Settles one amount, a part at a time, and keeps the steps that it takes. */
class CoinSettlement {
  readonly steps: CoinStep[] = []
  /** Parts that are due in coin and follow one another are paid as one. */
  private coinCp = 0

  constructor(
    private readonly tx: Transaction,
    private readonly entry: Entry,
    private readonly due: Due,
    private readonly isRefund: boolean,
  ) {}

  /** Takes back so much of a step that went the other way. */
  reverse({ loan: id, forgiven }: CoinStep, cp: Cp): void {
    const loan = id && this.tx.state.loans[id]
    if (!loan) return this.addCoin(cp)
    this.payCoin()
    if (loan.borrower === this.due.from) this.oweAgain(loan, cp, forgiven)
    else this.strikeOff(loan, cp)
  }

  addCoin(cp: Cp): void {
    this.coinCp += cp
  }

  payCoin(): void {
    const { from, to } = this.due
    const cp = this.coinCp
    if (cp === 0) return
    this.coinCp = 0
    this.entry.tell(
      from === OUTSIDE
        ? say`${named(to)} gets ${money(cp)}`
        : say`${named(from)} pays ${money(cp)}${to === OUTSIDE ? '' : say` to ${named(to)}`}`,
    )
    const { unpaid, ...paid } = payOrOwe(this.tx, { ...this.due, cp })
    this.entry.add(paid)
    this.step({ cp: cp - (unpaid?.cp ?? 0) })
    if (unpaid) this.debt(unpaid)
  }

  private step(step: Omit<CoinStep, 'from' | 'to'>) {
    if (step.cp > 0) this.steps.push({ from: this.due.from, to: this.due.to, ...step })
  }

  private debt(debt: RuledDebt) {
    this.entry.debts.push({ ...debt, ...(this.isRefund && { refund: true }) })
    this.step({ loan: debt.loan, cp: debt.cp })
  }

  /** What is owed goes first, and then what was forgiven. Only what was repaid comes back as coin. */
  private strikeOff(loan: Loan, cp: Cp) {
    const owedCp = Math.min(cp, owedOn(loan))
    const forgivenCp = Math.min(cp - owedCp, loan.forgivenCp)
    const struckCp = owedCp + forgivenCp
    this.addCoin(cp - struckCp)
    if (struckCp === 0) return
    this.tx.update('loans', loan.id, { lentCp: loan.lentCp - struckCp, forgivenCp: loan.forgivenCp - forgivenCp })
    this.entry.struck.push({ loan: loan.id, cp: struckCp })
    this.entry.tell(say`${money(struckCp)} that ${named(loan.borrower)} never paid is no longer owed`, loan.borrower)
    this.step({ loan: loan.id, cp: owedCp })
    this.step({ loan: loan.id, cp: forgivenCp, forgiven: true })
  }

  private oweAgain({ id, borrower, lentCp, forgivenCp }: Loan, cp: Cp, forgiven: true | undefined) {
    this.tx.update('loans', id, { lentCp: lentCp + cp, forgivenCp: forgivenCp + (forgiven ? cp : 0) })
    const text = forgiven
      ? say`${money(cp)} that ${named(borrower)} was forgiven stays forgiven`
      : say`${named(borrower)} again owes ${money(cp)} that had been struck off`
    this.entry.tell(text, id, borrower)
    this.debt({ loan: id, by: borrower, cp, ...(forgiven && { forgiven }) })
  }
}

/**
 * Settles an amount that a ruling or a correction finds due. It first takes back the `earlier` steps that went the other
 * way, the latest first, so that changing a figure back leaves every purse and debt as it was. The rest is paid, or owed
 * if it cannot be. It gives the steps to keep for the next time.
 */
export function settleCoin(
  tx: Transaction,
  entry: Entry,
  due: Due,
  earlier: readonly CoinStep[],
  isRefund = false,
): CoinStep[] {
  if (due.from === due.to) return [...earlier]
  const settlement = new CoinSettlement(tx, entry, due, isRefund)
  const standing: CoinStep[] = []
  let leftCp = due.cp
  for (const step of earlier.toReversed()) {
    const cp = step.from === due.to && step.to === due.from ? Math.min(leftCp, step.cp) : 0
    if (cp > 0) settlement.reverse(step, cp)
    if (cp < step.cp) standing.unshift({ ...step, cp: step.cp - cp })
    leftCp -= cp
  }
  settlement.addCoin(leftCp)
  settlement.payCoin()
  const steps = [...standing, ...settlement.steps]
  // Coin is the usual way, so work that has never made a debt keeps nothing.
  return earlier.length > 0 || steps.some(({ loan }) => loan) ? steps : []
}
