import type { Cp } from '../../core/money'
import { activityById } from '../../rules/registry'
import { OUTSIDE, type Id } from '../../rules/model/world'
import type { Project } from '../records/project'
import type { ArchivedOf, CampaignState } from '../records/state'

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

type Sum = Exclude<keyof Profit, 'id' | 'profitCp'>
export type ProjectBooks = Pick<Project, 'id' | 'activity' | 'crafter' | 'workshop' | 'spentCp' | 'earnedCp' | 'job'>
export type Sale = Pick<ArchivedOf<'formerItems'>, 'project' | 'soldCp'>

class Rows extends Map<Id, Omit<Profit, 'profitCp'>> {
  add(id: Id | null | undefined, sum: Sum, amount: number) {
    if (!id || amount === 0) return
    if (!this.has(id))
      this.set(id, { id, projects: 0, takenCp: 0, spentCp: 0, overheadCp: 0, learningCp: 0, heldCp: 0 })
    this.get(id)![sum] += amount
  }

  ranked(): Profit[] {
    return [...this.values()]
      .map((row) => ({ ...row, profitCp: row.takenCp - row.spentCp - row.overheadCp }))
      .sort((a, b) => b.profitCp - a.profitCp)
  }
}

/** What all the campaign's work has come to, best first. A sale counts for the project that made the goods. */
export function profitsOf(state: CampaignState, closed: readonly ProjectBooks[], sales: readonly Sale[]) {
  const [crafters, workshops] = [new Rows(), new Rows()]
  const projects = new Map([...closed, ...Object.values(state.projects)].map((project) => [project.id, project]))
  const count = (project: Id | null, sum: Sum, amount: number) => {
    const { crafter, workshop } = projects.get(project ?? '') ?? {}
    crafters.add(crafter, sum, amount)
    workshops.add(workshop, sum, amount)
  }

  for (const { id, activity, job, spentCp, earnedCp } of projects.values()) {
    count(id, 'projects', job ? 1 : 0)
    count(id, activityById(activity).teaches ? 'learningCp' : 'spentCp', spentCp)
    count(id, 'takenCp', earnedCp)
  }
  for (const { project, soldCp } of sales) count(project, 'takenCp', soldCp ?? 0)
  for (const { project, valueCp } of Object.values(state.items)) count(project, 'heldCp', valueCp)
  for (const { project, seller, closed: end } of Object.values(state.commissions)) {
    const cp = end ? end.paidCp - end.goodsCp : 0
    if (projects.has(project ?? '')) count(project, 'takenCp', cp)
    else crafters.add(state.characters[seller]?.id, 'takenCp', cp)
  }
  for (const { kind, from, to, workshop, chargedCp } of Object.values(state.recurring)) {
    if (kind === 'wages') crafters.add(state.characters[to]?.id, 'overheadCp', chargedCp)
    workshops.add(workshop, from === OUTSIDE ? 'takenCp' : 'overheadCp', chargedCp)
  }
  return { crafters: crafters.ranked(), workshops: workshops.ranked() }
}
