import { isEqual, sumBy } from 'es-toolkit'
import { money, say, type Phrase } from '../../core/phrase'
import type { Start } from '../../rules/model/activity'
import { pay, storedEffects, type Effect } from '../../rules/model/effects'
import type { Prepared } from '../../rules/model/prepare'
import type { Id } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { hasBegun, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { nextJob, paceOf } from './jobs'
import { findSources, isCharge, purchasesIn, spendingOn, type Charge, type Shortfall } from './payment'
import { whyNotStorable } from './storable'

/** Why a project cannot go on. */
export interface Hindrance {
  why: Phrase
  /** The charges that cannot be met, if that is why. */
  unpaid?: readonly Charge[]
  shortfall?: Shortfall
}

export const overCap = (project: Project, effects: readonly Effect[]) =>
  project.capCp !== null && spendingOn(project, effects) > Math.max(0, project.capCp - project.spentCp)

/** Why a project cannot meet these effects' charges, if it cannot. */
export function whyUnpaid(state: CampaignState, project: Project, effects: readonly Effect[]): Hindrance | null {
  const unstorable = whyNotStorable(state, project, effects)
  if (unstorable) return { why: unstorable }
  const charges = effects.filter(isCharge)
  if (charges.length === 0) return null
  const found = findSources(state, project, charges)
  const boughtCp = 'sources' in found ? sumBy(purchasesIn(found.sources), ({ cp }) => cp) : 0
  const due = boughtCp > 0 ? [...effects, pay(boughtCp, 'Ingredients')] : effects
  if (overCap(project, due)) {
    const why = say`Stopped at its spending cap of ${money(project.capCp!)}: it needs ${money(spendingOn(project, due))} more`
    return { why, unpaid: charges }
  }
  return 'lacking' in found
    ? { why: say`Waits for ${found.lacking}`, unpaid: charges, shortfall: found.shortfall }
    : null
}

/** The job that a project would work next, or why the rules do not let it. `queue` is its crafter's. */
export function jobToWork(state: CampaignState, project: Project, queue: readonly Id[]): Prepared | Hindrance {
  if (project.attempt) return project
  if (!hasBegun(project) && paceOf(state, project)?.oneAtATime) {
    const other = queue
      .map((id) => state.projects[id]!)
      .find((each) => each.activity === project.activity && hasBegun(each))
    if (other) return { why: `Waits for ${other.title} to be finished` }
  }
  const next = nextJob(state, project)
  if ('job' in next) return next
  return { why: 'wait' in next ? say`Waits for ${next.wait}` : next.refusal }
}

/** What a project lacks at present, were its people and its station free. */
export function hindranceOf(state: CampaignState, project: Project, queue: readonly Id[] = []): Hindrance | null {
  if (project.held) return whyUnpaid(state, project, project.held.effects)
  const next = jobToWork(state, project, queue)
  if ('why' in next) return next
  return project.attempt ? null : whyUnpaid(state, project, startOf(project, next).effects)
}

/** What the start of work that was moved in costs: as the rules have it, unless the GM waived a change in that. */
export const asWaived = ({ headStart }: Project, effects: Effect[]): Effect[] =>
  headStart?.waivers?.find(({ due }) => isEqual(due, storedEffects(effects)))?.paid ?? effects

/** What the next attempt takes, less what was paid before the project was moved in. */
export function startOf(project: Project, { job, state }: Prepared): Start {
  const start = activityById(project.activity).start(job, state)
  if (!project.headStart) return start
  let credit = project.headStart.paidCp
  const effects = asWaived(project, start.effects).flatMap((effect): Effect[] => {
    if (effect.kind === 'use') return []
    if (effect.kind !== 'pay') return [effect]
    const covered = Math.min(credit, effect.cp)
    credit -= covered
    return [{ ...effect, cp: effect.cp - covered }]
  })
  return { ...start, effects }
}
