import { randomUUID } from 'node:crypto'
import { access } from 'node:fs/promises'
import { basename } from 'node:path'
import type { SavedFile } from '@shared/ipc'

/** What has been saved since launch, so that the page can ask to show it without knowing its path. */
export class SavedFiles {
  readonly #paths = new Map<string, string>()

  add(path: string, name = basename(path)): SavedFile {
    const handle = randomUUID()
    this.#paths.set(handle, path)
    return { handle, name }
  }

  /** Fails if the file has since been moved. */
  async pathOf(handle: string): Promise<string> {
    const path = this.#paths.get(handle)
    if (!path) throw new Error('That file was not saved by Guildwright.')
    await access(path)
    return path
  }
}
