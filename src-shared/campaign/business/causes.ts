import type { Cp } from '../../core/money'
import type { Phrase } from '../../core/phrase'
import type { Fact } from '../records/facts'
import type { CampaignState } from '../records/state'
import { TABLES } from '../records/tables'

// A sold item has left the state, so only its id shows what it was.
const ITEM_ID = new RegExp(`^${TABLES.items.prefix}\\d+$`)

/** Why money moved, in words that like payments share. */
function causeOf(state: CampaignState, { kind, text, subject, fromSheet, about = [] }: Fact): Phrase {
  if (kind === 'ruling') return 'Rulings and corrections'
  if (fromSheet) return 'Set to the figure on a sheet'
  // Work gives its own reason for each payment: 'Materials', 'Training fees'.
  if (subject) return text
  const among = (table: object) => about.find((id) => id in table)
  const charge = state.recurring[among(state.recurring) ?? '']
  if (charge) return charge.name
  if (among(state.commissions)) return 'Commissions'
  if (among(state.loans)) return 'Loans and repayments'
  if (among(state.workshops)) return 'Invested in workshops'
  if (about.some((id) => ITEM_ID.test(id))) return 'Items sold and bought'
  return kind === 'stock' ? 'Stock bought and sold' : 'Other payments'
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
