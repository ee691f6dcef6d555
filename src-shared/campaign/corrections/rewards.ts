import type { Phrase } from '../../core/phrase'
import type { Effect } from '../../rules/model/effects'
import { Transaction } from '../ledger/transaction'
import type { BegunProject } from '../records/project'
import { applyTo } from '../work/attempts'
import type { Unsettled } from './comparison'
import { Entry } from './entry'

/** A project whose rewards are being put right, and what could not be. Each kind of reward has a file of its own. */
export class Rewards implements Unsettled {
  readonly kept = new Map<Effect, Effect>()
  readonly skipped = new Set<Effect>()
  /** Whether something that should never have come about is beyond taking back. */
  cannotTakeBack = false

  constructor(
    readonly tx: Transaction,
    readonly entry: Entry,
    public project: BegunProject,
  ) {}

  update(books: Partial<Pick<BegunProject, 'base' | 'costedCp'>>): void {
    this.project = { ...this.project, ...books }
  }

  /** Applies effects as play does, and tells them in the correction's entry. */
  apply(effects: readonly Effect[], words?: () => Phrase): void {
    this.entry.include(() => (this.project = applyTo(this.tx, this.project, effects).project), words)
  }
}

/** The effects that should not have come about, and those that should have. */
export type EffectDifference = { lost: Effect[]; gained: Effect[] }
