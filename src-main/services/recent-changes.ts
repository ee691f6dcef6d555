import { existsSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { beginDraft, sweepDrafts, type Draft } from './atomic-file'
import { escapeId } from './backup-names'

/** For each campaign, a file of the commits that its latest backup lacks. They are kept on this machine's own disk. */
export class RecentChanges {
  constructor(private readonly folder: string) {}

  async begin(campaignId: string): Promise<Draft> {
    await mkdir(this.folder, { recursive: true })
    return beginDraft(this.#pathOf(campaignId))
  }

  /** The file's path, or null if there is none. */
  find(campaignId: string): string | null {
    const path = this.#pathOf(campaignId)
    return existsSync(path) ? path : null
  }

  /** The same draft of a backup, which clears the campaign's recent changes once it holds them. */
  replacedBy(backup: Draft, campaignId: string): Draft {
    const commit = async () => {
      const saved = await backup.commit()
      await Promise.allSettled([rm(this.#pathOf(campaignId)), sweepDrafts(this.folder, Date.now())])
      return saved
    }
    return { ...backup, commit }
  }

  #pathOf(campaignId: string): string {
    return join(this.folder, `${escapeId(campaignId)}.jsonl`)
  }
}
