import { partition, uniq } from 'es-toolkit'
import { withLinksAt, type Id, type Link } from '../../rules/model/links'
import type { Fields } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import {
  dependantOf,
  everyDependant,
  isInUse,
  linksFrom,
  rowLinksFrom,
  targetOf,
  workOf,
  type Dependant,
} from '../links/dependants'
import type { Obstacle } from '../links/obstacles'
import { rowContextOf, titleOfWork } from '../links/titles'
import { draftsIn } from '../projects/drafts'
import { hasBegun, type BegunProject, type Project } from '../records/project'
import type { DraftOrder } from '../records/sessions'
import { nameOf, type CampaignState } from '../records/state'
import { headingOf, toldWithFigures } from '../work/attempts'
import { fixJob, prepareFresh } from '../work/jobs'
import { suspended } from '../work/phases'

export function replaceDependant(tx: Transaction, { collection, id }: Dependant, value: Fields): void {
  if (collection !== 'drafts') return tx.put(collection, value as never)
  const drafts = draftsIn(tx.state).map((draft) => (`${draft.key}` === id ? (value as DraftOrder) : draft))
  tx.set('prep', { secret: { drafts } })
}

const isInJob = ({ path }: Link) => path[0] === 'job'

/** A project whose job is worked out anew, as it is for a new crafter. Null if it cannot do without the record. */
function refigured(tx: Transaction, project: BegunProject, id: Id): BegunProject | null {
  const prepared = prepareFresh(tx.state, project)
  if (!('job' in prepared)) return null
  const next = fixJob(tx, suspended(project), prepared)
  return linksFrom(dependantOf('projects', next)).some((link) => link.id === id && link.whenGone !== 'stays')
    ? null
    : next
}

/** Lets one dependant go on without a record. It gives the dependant's new value, or null if it cannot. */
function goesOnWithout(tx: Transaction, dependant: Dependant, id: Id, name: string): Fields | null {
  const [inJob, own] = partition(
    linksFrom(dependant).filter((link) => link.id === id),
    isInJob,
  )
  if (own.some(({ whenGone }) => whenGone === 'blocks')) return null
  const dropped = own.filter(({ whenGone }) => whenGone === 'drops')
  if (dropped.length + inJob.length === 0) return dependant.value
  const value = dropped.reduce(
    (each, { path }) => withLinksAt(each, path, (was) => (was === id ? null : was)),
    dependant.value,
  )
  if (dependant.collection !== 'projects') {
    replaceDependant(tx, dependant, value)
    const text = `${dependant.title} goes on without ${name}`
    tx.record(
      dependant.collection === 'drafts'
        ? { kind: 'draft', text, gmOnly: true }
        : { kind: 'edit', text, about: [dependant.id] },
    )
    return value
  }
  let project: Project | null = value as Project
  // The current attempt keeps its figures, unless it would still use the record.
  if (hasBegun(project))
    project = inJob.some(({ whenGone }) => whenGone !== 'stays')
      ? refigured(tx, project, id)
      : { ...project, stale: true }
  if (!project) return null
  tx.put('projects', project)
  const text = `Goes on without ${name}`
  const telling = hasBegun(project) && project.job !== value.job ? toldWithFigures(text, project, project) : { text }
  tx.record({ kind: 'projectChanged', ...headingOf(project), ...telling })
  return project
}

/** Frees all that depends on records that are gone, and gives what cannot be freed. */
export function release(tx: Transaction, before: CampaignState, gone: ReadonlySet<Id>): Obstacle[] {
  if (gone.size === 0) return []
  return everyDependant(tx.state).flatMap((dependant) => {
    let { value } = dependant
    if (!isInUse(value)) return []
    for (const id of uniq(linksFrom(dependant).map((link) => link.id)).filter((each) => gone.has(each))) {
      const freed = goesOnWithout(tx, { ...dependant, value }, id, nameOf(before, id))
      if (!freed) return { ...dependant, needs: nameOf(before, id) }
      value = freed
    }
    return []
  })
}

/** Carries new names into a project or a draft. It is an obstacle if a row that it needs is gone. */
export function followRows(tx: Transaction, before: CampaignState, dependant: Dependant): Obstacle[] {
  const work = workOf(dependant)!
  const [then, now] = [rowContextOf(before, work), rowContextOf(tx.state, work)]
  let { value } = dependant
  for (const { rows, key, path, whenGone } of rowLinksFrom(dependant)) {
    const was = rows.find(then, key)
    const row = was && rows.find(now, was.key)
    if (was && !row && whenGone !== 'stays') return [{ ...dependant, needs: was.name }]
    if (!row || row.name === was.name) continue
    value = withLinksAt(value, path, (each) => (each === key ? row.key : each))
    if (rows.nameField) value = withLinksAt(value, path.with(-1, rows.nameField), () => row.name)
  }
  const title = titleOfWork(tx.state, workOf({ ...dependant, value })!)
  const lostItem = () =>
    linksFrom(dependant).some(
      (link) => link.whenGone === 'blocks' && !(targetOf(before, link) && targetOf(tx.state, link)),
    )
  if (title !== value.title && !lostItem() && title !== titleOfWork(before, work)) value = { ...value, title }
  if (value !== dependant.value) replaceDependant(tx, dependant, value)
  return []
}
