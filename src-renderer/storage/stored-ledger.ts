import { decideInSlices, type Command, type Pause } from '@shared/campaign'
import {
  acceptInSlices,
  foldCommit,
  joinParts,
  redoCommit,
  splitCommit,
  StateWriter,
  undoCommit,
} from '@shared/campaign/ledger'
import { BLANK_STATE, type CampaignState, type Commit } from '@shared/campaign/records'
import { LIMITS } from '@shared/core/limits'
import type { Phrase } from '@shared/core/phrase'
import { Refused } from '@shared/core/refused'
import { withPauses } from '@shared/core/slices'
import { lineOf } from '@shared/exchange/campaign-file'
import { startingWith, type Database } from './database'
import { partIn, rowsBetween, summaryOf, writeParts, type Job, type Written } from './rows'

/** Opening replays about this much of the ledger at most, past its snapshot. A crowded state is slow to save, so it waits longer. */
const snapshotAfterCharacters = ({ items, projects }: CampaignState) =>
  400_000 + 100 * (Object.keys(items).length + Object.keys(projects).length)

const BATCH_MS = 15

/** A commit's parts with their lines, in batches as large as can be made ready without holding the window. */
function* batchesOf(commit: Commit): Generator<Written[]> {
  const parts = splitCommit(commit)
  while (parts.length > 0) {
    const batch: Written[] = []
    const end = performance.now() + BATCH_MS
    do {
      const part = parts.shift()!
      batch.push({ part, json: lineOf(part) })
    } while (parts.length > 0 && performance.now() < end)
    yield batch
  }
}

const lengthOf = (rows: readonly { json: string }[]) => rows.reduce((sum, { json }) => sum + json.length, 0)

export const saveSnapshot = (db: Database, campaign: string, state: CampaignState) =>
  db.snapshots.put({ campaign, json: JSON.stringify(state) })

/** Folds stored commits into a state, up to the given one. */
export async function replay(db: Database, campaign: string, from: CampaignState, lastSeq: number, job?: Job) {
  const writer = new StateWriter(from)
  let characters = 0
  for await (const rows of rowsBetween(db, campaign, from.head.seq, lastSeq, job)) {
    for (const part of rows.map(partIn)) {
      if (part.seq === writer.state.head.seq + 1) foldCommit(writer, part, part.part === part.parts)
    }
    characters += lengthOf(rows)
  }
  if (writer.state.head.seq !== lastSeq)
    throw new Refused('Part of this campaign’s ledger is missing. Restore a backup of it.')
  return { state: writer.state, characters }
}

async function loadSnapshot(db: Database, campaign: string): Promise<CampaignState> {
  try {
    return { ...BLANK_STATE, ...JSON.parse((await db.snapshots.get(campaign))?.json ?? '{}') }
  } catch {
    return BLANK_STATE
  }
}

/** One campaign in the database, and the one queue through which it is written. */
export class StoredLedger {
  private queue: Promise<unknown> = Promise.resolve()
  private sinceSnapshot = 0

  constructor(
    readonly db: Database,
    readonly id: string,
    /** Only ever what has been stored. */
    public state: CampaignState = BLANK_STATE,
  ) {}

  static async open(db: Database, id: string): Promise<StoredLedger> {
    const ledger = new StoredLedger(db, id, await loadSnapshot(db, id))
    await ledger.catchUp()
    return ledger
  }

  run = (command: Command, pause?: Pause) =>
    this.write(() => decideInSlices(this.state, command, Date.now(), pause), pause)

  undo = () => this.write(() => this.undoOrRedo(this.state.head.undo, undoCommit))

  redo = () => this.write(() => this.undoOrRedo(this.state.head.redo.at(-1), redoCommit))

  /** Takes in what another tab has written. */
  catchUp = () => this.inTurn(() => this.readOn())

  async readCommit(seq: number): Promise<Commit> {
    return joinParts(
      (
        await this.db.rows
          .where(':id')
          .between(...startingWith(this.id, seq))
          .toArray()
      ).map(partIn),
    )
  }

  async labelOf(seq: number | null | undefined): Promise<Phrase | null> {
    const row = seq ? await this.db.rows.get([this.id, seq, 1]) : undefined
    return row ? partIn(row).label : null
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task)
    this.queue = result.catch(() => undefined)
    return result
  }

  private async undoOrRedo(seq: number | null | undefined, make: typeof undoCommit) {
    return seq ? make(this.state, await this.readCommit(seq), Date.now()) : null
  }

  private write(make: () => Commit | null | Promise<Commit | null>, pause?: Pause): Promise<Commit | null> {
    return this.inTurn(async () => {
      for (;;) {
        const commit = await make()
        if (!commit || (await this.store(commit, pause))) return commit
        await this.readOn()
      }
    })
  }

  /** False if another tab wrote first. */
  private async store(commit: Commit, pause?: Pause): Promise<boolean> {
    const { db, id } = this
    const state = await withPauses(acceptInSlices(this.state, commit), () => pause?.(1, commit.facts.length))
    let characters = 0
    const stored = await db.transaction('rw', [db.campaigns, db.rows, ...db.indexes], async () => {
      if (((await db.campaigns.get(id))?.seq ?? 0) !== commit.seq - 1) return false
      // The database stores one batch while the next is made ready, and the window gets its turn in between.
      let storing: Promise<void> | undefined
      for (const parts of batchesOf(commit)) {
        characters += lengthOf(parts)
        if (storing) await storing
        if (parts.some(({ json }) => json.length > LIMITS.lineCharacters))
          throw new Refused('That is too much to keep as one entry. Do it in smaller steps.')
        storing = writeParts(db, id, parts)
      }
      await Promise.all([storing, db.campaigns.put(summaryOf(id, state, commit.time))])
      return true
    })
    if (stored) this.arriveAt(state, characters)
    return stored
  }

  private async readOn() {
    const summary = await this.db.campaigns.get(this.id)
    if (!summary?.ready) throw new Refused('This campaign has been deleted.')
    if (summary.seq === this.state.head.seq) return
    const { state, characters } = await replay(this.db, this.id, this.state, summary.seq)
    this.arriveAt(state, characters)
  }

  private arriveAt(state: CampaignState, characters: number) {
    this.state = state
    this.sinceSnapshot += characters
    if (this.sinceSnapshot < snapshotAfterCharacters(state)) return
    this.sinceSnapshot = 0
    // A cache, so it holds up no edit, and failing to write it loses nothing.
    setTimeout(() => void saveSnapshot(this.db, this.id, this.state).catch(() => undefined), 500)
  }
}
