import { isEqual } from 'es-toolkit'
import { difference, splitCommit } from '../../campaign/ledger'
import { BLANK_STATE, partSchema, type CampaignState, type Change, type CommitPart } from '../../campaign/records'
import { Refused } from '../../core/refused'
import { checked } from '../../core/validate'
import type { Fields } from '../../rules/model/world'
import { CraftRenames, mendingCommit } from './dangling-links'
import { upgradeFact } from './facts'
import { itemSplitsIn } from './item-splits'
import { oldPartSchema, orDamaged, type Old, type OldChange, type OldCommit, type OldPart } from './old-shapes'
import { upgradeRecord } from './records'
import { isArchived, Records, replayChange } from './replay'
import { unlistedRefundsIn } from './work-payments'

const keyOf = (seq: number, { table, id }: OldChange) => `${seq} ${table} ${id}`

const upgraded = ({ table }: OldChange, record: Old | null, { state }: Records) =>
  record && upgradeRecord(table, record, state)

/** Replays version 1's commits, upgrades each whole record that they change, and takes the difference again. */
export class Version1Ledger {
  /** The old campaign on either side of the commit in hand. */
  private readonly before = new Records()
  private readonly after = new Records()
  private readonly current = new Records()
  /**
   * An upgrade may read other records, so the same record can come out differently at a later time. Where it would,
   * this keeps what a commit replaced, since undoing the commit must bring back exactly that.
   */
  private readonly replaced = new Map<string, Fields | null>()
  private readonly parts: OldPart[] = []
  private readonly renames = new CraftRenames()
  private lastSeq = 0
  private lastTime = 0

  get isWhole(): boolean {
    return this.parts.length === 0
  }

  *add(value: unknown): Generator<CommitPart> {
    const part = checked(oldPartSchema, value)
    const seq = this.lastSeq + 1
    const order = part.seq - seq || part.part - (this.parts.length + 1)
    if (order < 0) throw new Refused(`Entry ${part.seq} is repeated.`)
    if (order > 0) throw new Refused(`A line is missing: entry ${seq} should come here.`)
    this.parts.push(part)
    if (part.part < part.parts) return
    this.lastSeq = seq
    this.lastTime = part.time
    yield* this.upgradeCommit(this.parts.splice(0))
  }

  finish(state: CampaignState): CommitPart[] {
    const commit = mendingCommit(state, this.renames, this.lastTime)
    return commit ? splitCommit(commit) : []
  }

  private *upgradeCommit(parts: OldPart[]): Generator<CommitPart> {
    const { part: _part, parts: _parts, ...header } = parts[0]!
    const commit = {
      ...header,
      facts: parts.flatMap(({ facts }) => facts),
      changes: parts.flatMap(({ changes }) => changes),
    }
    for (const change of commit.changes) replayChange(this.after, change)
    for (const change of commit.changes) this.renames.note(change)
    const upgradedBefore = () => ({ ...BLANK_STATE, ...this.current.state }) as unknown as CampaignState
    const context = { commit, before: this.before.state, after: this.after.state, upgradedBefore }

    // Every fact and change stays in its part, since corrections name a fact by its place. Additions go last.
    for (const { below, ...part } of parts) {
      const contents = orDamaged(() => {
        const facts = part.facts.map((fact) => upgradeFact(fact, context))
        const changes = part.changes.flatMap((change) => this.upgradeChange(change, commit) ?? [])
        if (part.part < part.parts) return { facts, changes }
        return { facts: facts.concat(unlistedRefundsIn(context)), changes: changes.concat(itemSplitsIn(context)) }
      })
      yield checked(partSchema, { ...part, nextUndo: below, ...contents })
    }
    for (const change of commit.changes) if (!isArchived(change)) this.before.write(change, this.after.read(change))
  }

  private upgradeChange(change: OldChange, { seq, undoes, redoes }: OldCommit): Change | null {
    const place = { collection: change.table, ...(change.id !== undefined && { id: change.id }) }
    if (isArchived(change))
      return {
        ...place,
        before: upgraded(change, change.before, this.before),
        after: upgraded(change, change.after, this.after),
      }

    const was = this.current.read(change)
    const canBeUndone = seq > 1 && !undoes && !redoes
    if (canBeUndone && !isEqual(was, upgraded(change, this.before.read(change), this.before)))
      this.replaced.set(keyOf(seq, change), was)
    const restored = undoes ? this.replaced.get(keyOf(undoes, change)) : null
    const now = restored ?? upgraded(change, this.after.read(change), this.after)
    this.current.write(change, now)
    const changed = difference(was, now)
    return changed && { ...place, ...changed }
  }
}
