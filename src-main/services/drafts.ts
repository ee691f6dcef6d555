import { randomUUID } from 'node:crypto'
import type { Draft } from './atomic-file'

/** A browser tab that closes in the middle of a backup tells nobody. */
const ABANDONED_AFTER_MS = 600_000

/** The files that the renderer is in the middle of writing, by handle. */
export class Drafts {
  readonly #open = new Map<string, { draft: Draft; expiry: NodeJS.Timeout }>()

  add(draft: Draft): string {
    const handle = randomUUID()
    const expiry = setTimeout(() => void this.discard(handle).catch(console.warn), ABANDONED_AFTER_MS).unref()
    this.#open.set(handle, { draft, expiry })
    return handle
  }

  async write(handle: string, text: string): Promise<void> {
    const { draft, expiry } = this.#get(handle)
    expiry.refresh()
    await draft.write(text)
  }

  /** Gives the file's path. */
  async commit(handle: string): Promise<string> {
    return this.#take(handle).commit()
  }

  async discard(handle: string): Promise<void> {
    if (this.#open.has(handle)) await this.#take(handle).discard()
  }

  async discardAll(): Promise<void> {
    await Promise.allSettled([...this.#open.keys()].map((handle) => this.discard(handle)))
  }

  #get(handle: string) {
    const open = this.#open.get(handle)
    if (!open) throw new Error('That file is no longer being saved.')
    return open
  }

  #take(handle: string): Draft {
    const { draft, expiry } = this.#get(handle)
    clearTimeout(expiry)
    this.#open.delete(handle)
    return draft
  }
}
