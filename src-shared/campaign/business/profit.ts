import type { Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import type { Id } from '../../rules/model/world'
import { findCrafter, placeOfWork } from '../records/crafters'
import type { CampaignState } from '../records/state'
import { ProfitBook, type Earner, type ProfitColumn } from './profit-book'

export interface Profit {
  id: Id
  projects: number
  /** Sales, commissions and what work earned. */
  takenCp: Cp
  /** Materials and fees. */
  spentCp: Cp
  /** A crafter's wages, or the charges that a workshop bears. */
  overheadCp: Cp
  profitCp: Cp
  /** What training and research cost. It is no part of the profit. */
  learningCp: Cp
  /** The worth of what was made and is still in the campaign. */
  heldCp: Cp
}

type Row = Record<ProfitColumn | 'heldCp', Cp> & { projects: Set<Id> }

class ProfitRows extends Map<Id, Row> {
  add(id: Id | undefined, column: ProfitColumn | 'heldCp', cp: Cp, project?: Id) {
    if (!id) return
    if (!this.has(id))
      this.set(id, { projects: new Set(), takenCp: 0, spentCp: 0, overheadCp: 0, learningCp: 0, heldCp: 0 })
    const row = this.get(id)!
    row[column] += cp
    if (project) row.projects.add(project)
  }

  ranked(): Profit[] {
    return [...this]
      .map(([id, row]) => ({
        ...row,
        id,
        projects: row.projects.size,
        profitCp: row.takenCp - row.spentCp - row.overheadCp,
      }))
      .sort((a, b) => b.profitCp - a.profitCp)
  }
}

/** What work has come to between two days, both included, best first. Only the goods held are as they stand today. */
export function profitsOf(state: CampaignState, book: ProfitBook, from: Day = 0, to: Day = Infinity) {
  const [crafters, workshops] = [new ProfitRows(), new ProfitRows()]
  const count = ({ crafter, workshop, project }: Earner, column: ProfitColumn | 'heldCp', cp: Cp) => {
    // A guild can be a seller or be paid wages, but it has no row.
    if (crafter && findCrafter(state, crafter)) crafters.add(crafter, column, cp, project)
    workshops.add(placeOfWork(state, { crafter, workshop }), column, cp, project)
  }
  for (const line of book.lines) if (line.day >= from && line.day <= to) count(line, line.column, line.cp)
  for (const item of Object.values(state.items)) {
    const earner = item.valueCp > 0 && book.earnerOf(item)
    if (earner) count({ ...earner, project: undefined }, 'heldCp', item.valueCp)
  }
  return { crafters: crafters.ranked(), workshops: workshops.ranked() }
}
