import { uniqBy } from 'es-toolkit'
import { Refused } from '../../core/refused'
import type { Id } from '../../rules/model/links'
import type { Fields } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import {
  COLLECTION_NAMES,
  dependantOf,
  draftDependants,
  isInUse,
  linksFrom,
  plannedWork,
  recordsIn,
  targetOf,
  type Dependant,
} from '../links/dependants'
import { refuseObstacles } from '../links/obstacles'
import { buildersOf } from '../records/crafters'
import { nameOf, type CampaignState, type CollectionName } from '../records/state'
import { followRows, release } from './carry-along'

type Changed = { collection: CollectionName; id: Id; was: Fields | undefined; now: Fields | undefined }

/** Items and projects also leave the state in the course of play, and storage keeps them. See `itemObstaclesIn`. */
const LEAVE_IN_PLAY = ['items', 'projects']

/**
 * Runs after every command, so that none has to know what depends on its records. It carries dependants along with
 * what was archived, removed or renamed, and throws `InTheWay` for those that cannot follow.
 */
export function keepLinksWhole(tx: Transaction, before: CampaignState): void {
  const changed = COLLECTION_NAMES.flatMap((collection) =>
    tx.idsWritten(collection).map((id): Changed => ({
      collection,
      id,
      was: recordsIn(before, collection)[id],
      now: recordsIn(tx.state, collection)[id],
    })),
  )
  checkNewLinks(tx.state, before, changed)
  const gone = changed.filter(
    ({ collection, was, now }) => isInUse(was) && !isInUse(now) && !LEAVE_IN_PLAY.includes(collection),
  )
  const obstacles = release(
    tx,
    before,
    new Set(gone.flatMap(({ collection, id }) => (collection === 'facilities' ? [id, buildersOf(id)] : id))),
  )
  const renamed = changed.some(({ was, now }) => was && now && was.name !== now.name)
  const rowsChanged = (['settings', 'characters', 'codices', 'facilities'] as const).some(
    (part) => before[part] !== tx.state[part],
  )
  if (renamed || rowsChanged) obstacles.push(...plannedWork(tx.state).flatMap((work) => followRows(tx, before, work)))
  refuseObstacles(uniqBy(obstacles, ({ collection, id }) => `${collection} ${id}`))
}

const linksInUse = (dependant: Dependant | undefined) =>
  dependant && isInUse(dependant.value) ? linksFrom(dependant) : []

/** Nothing can come to depend on a record that is unknown or archived. */
function checkNewLinks(state: CampaignState, before: CampaignState, changed: Changed[]): void {
  const check = (now: Dependant | undefined, was: Dependant | undefined) => {
    const dead = linksInUse(now).filter((link) =>
      link.whenGone === 'stays'
        ? !LEAVE_IN_PLAY.includes(link.to) && !targetOf(state, link)
        : link.path[0] !== 'job' && !isInUse(targetOf(state, link)),
    )
    const link = dead.find(({ id }) => !linksInUse(was).some((old) => old.id === id))
    if (!link) return
    const target = targetOf(state, link)
    const why = target
      ? `${nameOf(state, link.id)} is ${target.archived ? 'archived' : 'at an end'}.`
      : 'That is no longer in this campaign.'
    throw new Refused(
      why,
      link.path
        .join('.')
        .replace(/^plan\./, '')
        .replace(/^data\./, 'record.data.'),
    )
  }
  for (const { collection, was, now } of changed)
    check(now && dependantOf(collection, now), was && dependantOf(collection, was))
  if (state.prep === before.prep) return
  const drafts = draftDependants(before)
  for (const draft of draftDependants(state))
    check(
      draft,
      drafts.find(({ id }) => id === draft.id),
    )
}
