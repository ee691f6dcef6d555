import { wrap, type Remote } from 'comlink'
import { Mutex, once } from 'es-toolkit'
import { patchBetween } from '@shared/campaign/ledger'
import { BLANK_STATE, type CampaignState } from '@shared/campaign/records'
import type { Planner } from './planner.worker'

/** The GM's state and the players' are often asked about in turn, and each has runs to keep. */
const STATES_KEPT = 3

/** A worker that is asked one thing at a time, so that a question nobody waits for any more is never put. */
export class PlannerWorker {
  private readonly worker = new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' })
  private readonly remote = wrap<Planner>(this.worker)
  private readonly turn = new Mutex()
  private readonly broken = new Promise<never>((_, reject) =>
    this.worker.addEventListener('error', () => reject(new Error('The planner could not start. Reopen Guildwright.'))),
  )
  private readonly slots: CampaignState[] = []
  private loads = 0
  private current = BLANK_STATE

  private use(state: CampaignState) {
    const kept = this.slots.indexOf(state)
    const slot = kept < 0 ? this.loads++ % STATES_KEPT : kept
    void this.remote.use(slot, kept < 0 ? patchBetween(this.current, state) : undefined)
    this.current = this.slots[slot] = state
  }

  /** `state` is null for a question that needs no campaign. It throws the signal's reason once that is aborted. */
  async ask<T>(state: CampaignState | null, signal: AbortSignal, question: (planner: Remote<Planner>) => Promise<T>) {
    await this.turn.acquire()
    try {
      signal.throwIfAborted()
      if (state && state !== this.current) this.use(state)
      const answer = await Promise.race([question(this.remote), this.broken])
      signal.throwIfAborted()
      return answer
    } finally {
      this.turn.release()
    }
  }

  stop(): void {
    this.worker.terminate()
  }
}

/** It stays for the whole session, with the odds that it has worked out. */
export const sharedWorker = once(() => new PlannerWorker())
