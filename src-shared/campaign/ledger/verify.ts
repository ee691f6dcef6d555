import { dequal } from 'dequal/lite'
import { Refused } from '../../core/refused'
import { COLLECTIONS } from '../records/collections'
import type { Change, CommitPart } from '../records/commit'
import type { Move } from '../records/facts'
import { BLANK_STATE, calendarIn, SINGLES, type CampaignState } from '../records/state'
import { applyChange, headAfter, isArchival } from './apply'
import { checkChange } from './check'
import { StateWriter } from './state-writer'

/** Replays a ledger that cannot be trusted, and refuses the first part that does not follow from those before it. */
export class Verifier {
  private readonly writer = new StateWriter(BLANK_STATE)
  private nextPart = 1

  get state(): CampaignState {
    return this.writer.state
  }

  /** Whether the last part ended its commit. */
  get isWhole(): boolean {
    return this.nextPart === 1
  }

  add(part: CommitPart): void {
    this.checkPlace(part)
    for (const { moves } of part.facts) if (moves) for (const move of moves) this.move(move)
    for (const change of part.changes) this.change(change)
    this.nextPart = part.part === part.parts ? 1 : part.part + 1
    if (!this.isWhole) return
    if (!this.state.settings.calendar || this.state.clock.now === undefined)
      throw new Refused('The campaign has no settings.')
    calendarIn(this.state)
    this.writer.write('head', undefined, headAfter(this.state.head, part))
  }

  private move(move: Move) {
    const { fromAfter, toAfter } = this.writer.move(move.from, move.to, move.amount, move.asset)
    if (fromAfter !== move.fromAfter || toAfter !== move.toAfter)
      throw new Refused('A balance does not follow from the amounts before it.')
  }

  private checkPlace({ seq, part, undoes, redoes, nextUndo }: CommitPart) {
    const { head } = this.state
    const order = seq - (head.seq + 1) || part - this.nextPart
    if (order < 0) throw new Refused(`Entry ${seq} is repeated.`)
    if (order > 0) throw new Refused(`A line is missing: entry ${head.seq + 1} should come here.`)
    const follows = undoes ? undoes === head.undo : redoes ? redoes === head.redo.at(-1) : nextUndo === head.undo
    if (!follows) throw new Refused('Its place in the history of undo and redo is wrong.')
  }

  private change(change: Change) {
    const { collection, id, before } = change
    const isKnown =
      id === undefined
        ? Object.hasOwn(SINGLES, collection)
        : Object.hasOwn(COLLECTIONS, collection) || isArchival(change)
    if (!isKnown) throw new Refused(`There are no records called “${collection}”.`)
    if (!isArchival(change)) {
      const current = this.writer.read(collection, id)
      const holds = (key: string) => Object.hasOwn(current!, key) && dequal(current![key], before![key])
      if (current && before ? !Object.keys(before).every(holds) : current !== before)
        throw new Refused('It changes a record from a state that the record was not in.')
      applyChange(this.writer, change)
    }
    checkChange(this.writer, change)
  }
}
