import { uniq } from 'es-toolkit'
import { remembered } from '../../core/remembered'
import { OUTSIDE, type Id } from '../../rules/model/world'
import { inOrder, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import type { StandingOrder } from '../records/trade'
import { nextJob } from '../work/jobs'
import { linksOfProject } from '../work/people'

export const itemsOf = (project: Project): Id[] =>
  linksOfProject(project).flatMap(({ to, id }) => (to === 'items' ? id : []))

/** Every record through which other work could touch a project. */
const reachOf = remembered((project: Project): Id[] => {
  const { crafter, payers, recipient, workshop } = project
  const linked = linksOfProject(project).map(({ id }) => id)
  const all = [crafter, ...payers.map(({ account }) => account), recipient, workshop ?? OUTSIDE, ...linked]
  return uniq(all).filter((id) => id !== OUTSIDE)
})

const projectsByRecord = remembered((state: CampaignState) => {
  const index = new Map<Id, Project[]>()
  for (const project of inOrder(state.projects).filter(({ paused }) => !paused))
    for (const id of reachOf(project)) if (!index.get(id)?.push(project)) index.set(id, [project])
  return index
})

/** The projects, not paused and in order of priority, that name a person, a purse, a workshop or an item. */
export const projectsUsing = (state: CampaignState, id: Id): readonly Project[] => projectsByRecord(state).get(id) ?? []

/** What can touch a project, however indirectly. `played` is the campaign cut down to that, which gives the same dates as the whole. */
export function circleOf(state: CampaignState, project: Project): { members: Id[]; played: CampaignState } {
  const reached = new Set(reachOf(project))
  const projects = new Set([project])
  const charges = Object.values(state.recurring)
  for (const id of reached) {
    const using = projectsUsing(state, id)
    for (const other of using) projects.add(other)
    const paidWith = charges.flatMap(({ from, to }) => (from === id ? to : to === id ? from : []))
    const owner = (state.workshops[id] ?? state.codices[id])?.owner
    for (const next of [...using.flatMap(reachOf), ...paidWith, owner]) if (next && next !== OUTSIDE) reached.add(next)
  }
  const members = [...projects].map(({ id }) => id)
  // The rules do not say whose work will end a wait, as for a recipe or a base item.
  if ([...projects].some((each) => 'wait' in nextJob(state, each))) return { members, played: state }
  const byId = <R extends { id: Id }>(records: R[]) => Object.fromEntries(records.map((record) => [record.id, record]))
  const recurring = byId(charges.filter(({ from, to }) => reached.has(from) || reached.has(to)))
  const touches = ({ crafters, everyone, account, workshop }: StandingOrder) =>
    everyone || [...crafters, account, workshop].some((id) => id && reached.has(id))
  const standingOrders = byId(Object.values(state.standingOrders).filter(touches))
  return { members, played: { ...state, projects: byId([...projects]), recurring, standingOrders } }
}
