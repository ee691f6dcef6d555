import { isEqual, mapValues } from 'es-toolkit'
import { z } from 'zod'
import { say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { idSchema, type Id } from '../../rules/model/world'
import { systemOfActivity } from '../../rules/registry'
import { command, refusal } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { hasBegun, inOrder, type BegunProject, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { headingOf } from '../work/attempts'
import { fixJob, houseRulesFor, nextJob, prepareFresh } from '../work/jobs'
import { withRulingData } from '../work/rulings'
import { changeFigures } from './change-figures'
import { releaseClock } from './clock'
import { Entry } from './entry'
import { changedFigures, needJob } from './figures'

// A project keeps the figures that it began with, until the GM gives it today's.

const begunProjects = (state: CampaignState) => inOrder(state.projects).filter(hasBegun)
const withTodaysRules = (state: CampaignState, project: BegunProject): BegunProject => ({
  ...project,
  houseRules: houseRulesFor(state, project.activity) ?? {},
})

/** The projects of a system that began under other rules than the campaign's present ones, and would work differently now. */
export const onOlderRules = (state: CampaignState, system: string): BegunProject[] =>
  begunProjects(state).filter(
    (project) =>
      systemOfActivity(project.activity).id === system &&
      !isEqual(prepareFresh(state, project), prepareFresh(state, withTodaysRules(state, project))),
  )

/** How today's sheets and workshop would change a project's figures, under the house rules that it has. */
export function sheetChanges(state: CampaignState, project: Project): Phrase[] {
  if (!hasBegun(project) || project.held?.finish) return []
  const [current, fresh] = [nextJob(state, project), prepareFresh(state, project)]
  return 'job' in current && 'job' in fresh ? changedFigures(project, current.job, fresh.job) : []
}

/** The projects under way whose figures an edit, from one state to the next, has left out of date. */
export const outdatedByEdit = (before: CampaignState, after: CampaignState): BegunProject[] =>
  begunProjects(after).filter(
    (project) =>
      project.id in before.projects &&
      !isEqual(prepareFresh(before, project), prepareFresh(after, project)) &&
      sheetChanges(after, project).length > 0,
  )

/** Works a project's figures out afresh, with the GM's rulings still laid over them. */
function refresh(tx: Transaction, before: BegunProject, text: string): void {
  const prepared = prepareFresh(tx.state, before)
  if (!('job' in prepared)) {
    const why = 'refusal' in prepared ? prepared.refusal : say`It needs ${prepared.wait} first.`
    throw refusal(tx.state, say`“${before.title}” cannot take today’s figures. ${why}`)
  }
  const byRules = prepareFresh(tx.state, { ...before, overruled: {} })
  const rulings = mapValues(before.secret?.rulings ?? {}, (ruling, key) =>
    'job' in byRules && typeof byRules.job[key] === 'number' ? { ...ruling, computed: byRules.job[key] } : ruling,
  )
  const ruled = { ...before, lastWait: null, ...(before.secret?.rulings && withRulingData(before, { rulings })) }
  const entry = new Entry(tx)
  const changes = changedFigures(before, before.job, prepared.job)
  for (const change of changes.length > 0 ? changes : ['Only the rules behind its figures change']) entry.tell(change)
  tx.put('projects', changeFigures(tx, entry, before, fixJob(tx, ruled, prepared)).project)
  releaseClock(tx)
  entry.record({ kind: 'ruling', ...headingOf(before), text })
}

function needBegun(tx: Transaction, id: Id, field?: string): BegunProject {
  const project = tx.need('projects', id, field)
  if (!hasBegun(project)) throw new Refused(`“${project.title}” has not begun, so its figures are already today’s.`)
  return project
}

const ids = z.array(idSchema).min(1)

export const refreshCommands = {
  /** Gives a project today's sheets, workshop and house rules. */
  'project.refresh': command({ id: idSchema }, (tx, { id }) => {
    const project = withTodaysRules(tx.state, needBegun(tx, id))
    needJob(tx.state, { ...project, stale: false })
    const fresh = prepareFresh(tx.state, project)
    if ('job' in fresh && isEqual(fresh.job, project.job)) throw new Refused('Its figures are already today’s.')
    refresh(tx, project, 'Figures refreshed')
    return `Refresh ${project.title}`
  }),

  'project.adoptRules': command({ ids }, (tx, { ids }) => {
    for (const id of new Set(ids))
      refresh(tx, withTodaysRules(tx.state, needBegun(tx, id, 'ids')), 'Moved to the present rules')
    return `Move ${counted(new Set(ids).size, 'project')} to the new rules`
  }),

  /** Gives projects today's sheets and workshop. They keep the house rules that they have. */
  'project.applySheets': command({ ids }, (tx, { ids }) => {
    const outdated = [...new Set(ids)]
      .map((id) => needBegun(tx, id, 'ids'))
      .filter((project) => sheetChanges(tx.state, project).length > 0)
    if (outdated.length === 0) throw new Refused('The figures are already today’s.')
    for (const project of outdated) refresh(tx, project, 'Figures refreshed')
    return `Refresh ${counted(outdated.length, 'project')}`
  }),
}
