import { decide, type Command } from './decide'
import { acceptCommit } from './ledger/check'
import type { Commit } from './records/commit'
import { redoCommit, undoCommit } from './ledger/undo'
import { BLANK_STATE, type CampaignState } from './records/state'

/** A campaign with no storage behind it, for building the sample, for benchmarks and for tests. */
export class MemoryLedger {
  readonly commits: Commit[] = []
  state: CampaignState = BLANK_STATE

  /** The real time that commits are stamped with. */
  constructor(public time = 0) {}

  private keep(commit: Commit | null): Commit | null {
    if (!commit) return null
    this.state = acceptCommit(this.state, commit)
    this.commits.push(commit)
    return commit
  }

  run(command: Command): Commit | null {
    return this.keep(decide(this.state, command, this.time))
  }

  undo(): Commit | null {
    const target = this.commits[(this.state.head.undo ?? 0) - 1]
    return this.keep(target ? undoCommit(this.state, target, this.time) : null)
  }

  redo(): Commit | null {
    const target = this.commits[(this.state.head.redo.at(-1) ?? 0) - 1]
    return this.keep(target ? redoCommit(this.state, target, this.time) : null)
  }
}
