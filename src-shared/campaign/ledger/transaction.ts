import { dequal } from 'dequal/lite'
import { omitBy, pick } from 'es-toolkit'
import { Refused } from '../../core/refused'
import type { Asset, Fields, Id } from '../../rules/model/world'
import type { Change, Commit } from '../records/commit'
import type { Fact, Move, NewFact } from '../records/facts'
import type { ArchivedOf, ArchiveName, CampaignState, RecordOf, SingleName, CollectionName } from '../records/state'
import { COLLECTIONS } from '../records/collections'
import { StateWriter } from './state-writer'

/** A field that is set to undefined is removed, as it would be by a trip through JSON. */
const withoutUndefined = (record: Fields) => omitBy(record, (value) => value === undefined)

/** The fields in which two versions of a record differ. Null if there are none. */
export function difference(before: Fields | null, after: Fields | null): Pick<Change, 'before' | 'after'> | null {
  if (!before || !after) return before === after ? null : { before, after: after && withoutUndefined(after) }
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].filter(
    (key) => !dequal(before[key], after[key]),
  )
  return keys.length > 0 ? { before: pick(before, keys), after: withoutUndefined(pick(after, keys)) } : null
}

/** Hears of each change that a transaction makes. A record that is new or gone is null on that side. */
export interface ChangeListener {
  written(collection: string, id: Id, before: Fields | null, after: Fields | null): void
  moved(move: Move): void
}

/** A commit being worked out. Nothing outside it changes, so a refusal at any point leaves nothing half done. */
export class Transaction {
  readonly facts: Fact[] = []
  listener: ChangeListener | undefined
  private readonly writer: StateWriter
  /** By collection, which records were written, and how often in all. */
  private readonly written = new Map<string, { ids: Set<Id | undefined>; times: number }>()
  private readonly archived: Change[] = []

  /** A transaction that is not `recording` keeps no facts and archives nothing: it is for looking ahead. */
  constructor(
    private readonly base: CampaignState,
    readonly recording = true,
  ) {
    this.writer = new StateWriter(base)
  }

  /** The state with every change so far. */
  get state(): CampaignState {
    return this.writer.state
  }

  private write(collection: string, id: Id | undefined, value: object | null) {
    let written = this.written.get(collection)
    if (!written) this.written.set(collection, (written = { ids: new Set(), times: 0 }))
    written.ids.add(id)
    written.times++
    if (id !== undefined)
      this.listener?.written(collection, id, this.writer.read(collection, id), value as Fields | null)
    this.writer.write(collection, id, value)
  }

  /** By this a routine can tell that a collection has not changed since it last looked. */
  timesWritten(collection: string): number {
    return this.written.get(collection)?.times ?? 0
  }

  /** The record, or a refusal at the given field of the command. */
  need<T extends CollectionName>(collection: T, id: Id, field = ''): RecordOf<T> {
    const record = this.state[collection][id]
    if (!record) throw new Refused(`That ${COLLECTIONS[collection].noun} is not in this campaign.`, field)
    return record as RecordOf<T>
  }

  /** The same, for a record that must not be archived. */
  needInUse<T extends CollectionName>(collection: T, id: Id, field = ''): RecordOf<T> {
    const record = this.need(collection, id, field)
    if ('archived' in record && record.archived) throw new Refused(`${record.name} is archived.`, field)
    return record
  }

  newId(collection: CollectionName): Id {
    const { prefix } = COLLECTIONS[collection]
    const serial = (this.state.serials[prefix] ?? 0) + 1
    this.setCount('serials', prefix, serial)
    return `${prefix}${serial}`
  }

  put<T extends CollectionName>(collection: T, record: RecordOf<T>): void {
    this.write(collection, record.id, record)
  }

  update<T extends CollectionName>(collection: T, id: Id, fields: Partial<RecordOf<T>>): RecordOf<T> {
    const record = { ...this.need(collection, id), ...fields }
    this.write(collection, id, record)
    return record
  }

  remove(collection: CollectionName, id: Id): void {
    this.write(collection, id, null)
  }

  set<S extends SingleName>(single: S, fields: Partial<CampaignState[S]>): void {
    this.write(single, undefined, { ...this.state[single], ...fields })
  }

  /** Sets one of many counts. `set` would copy them all each time, which grows with the square of a crowd. */
  setCount(single: 'serials' | 'jobCounts' | 'lastEnded', key: string, count: number): void {
    const counts = this.writer.ownCopyOf(single)
    counts[key] = count
    this.write(single, undefined, counts)
  }

  archive<A extends ArchiveName>(collection: A, record: ArchivedOf<A>): void {
    if (this.recording) this.archived.push({ collection, id: record.id, before: null, after: withoutUndefined(record) })
  }

  /** Replaces an archived record, or with null takes it out of the archive. */
  rearchive<A extends ArchiveName>(collection: A, before: ArchivedOf<A>, after: ArchivedOf<A> | null): void {
    this.archived.push({ collection, id: before.id, before, after: after && withoutUndefined(after) })
  }

  /** Moves an asset with no check of funds. The result must go into a fact's `moves`. */
  move(from: Id, to: Id, amount: number, asset?: Asset): Move[] {
    if (amount === 0 || from === to) return []
    const move = this.writer.move(from, to, amount, asset)
    this.listener?.moved(move)
    return [move]
  }

  record(fact: NewFact): void {
    if (this.recording) this.facts.push({ at: this.state.clock.now, ...fact })
  }

  idsWritten(collection: CollectionName): Id[] {
    return [...(this.written.get(collection)?.ids ?? [])] as Id[]
  }

  changes(): Change[] {
    const original = new StateWriter(this.base)
    const current = [...this.written].flatMap(([collection, { ids }]) =>
      [...ids].flatMap((id) => {
        const changed = difference(original.read(collection, id), this.writer.read(collection, id))
        return changed ? [{ collection, ...(id && { id }), ...changed }] : []
      }),
    )
    return [...current, ...this.archived]
  }
}

/** The id of the first record that a commit added to a collection. */
export const addedId = (commit: Commit | null, collection: string) =>
  commit?.changes.find((change) => change.collection === collection && change.before === null)?.id
