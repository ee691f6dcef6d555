import { readdir, rm, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Backup, CampaignLabel } from '@shared/host'
import { beginDraft, sweepDrafts, type Draft } from './atomic-file'
import { backupName, parseBackupName } from './backup-names'
import { surplus } from './backup-rotation'

/** Rotating backups in one folder. Files that it did not name are never touched. */
export class BackupStore {
  /** A restore first backs up the present state. That must not rotate away the file being restored. */
  readonly #opened = new Set<string>()
  #lastSavedAt = 0

  constructor(
    private readonly folder: () => Promise<string>,
    private readonly now: () => number = Date.now,
  ) {}

  async begin(campaign: CampaignLabel): Promise<Draft> {
    const folder = await this.folder()
    this.#lastSavedAt = Math.max(this.now(), this.#lastSavedAt + 1)
    const path = join(folder, backupName(campaign, this.#lastSavedAt))
    const draft = await beginDraft(path)
    let empty = true
    return {
      discard: draft.discard,
      write: (data) => {
        empty &&= data.length === 0
        return draft.write(data)
      },
      commit: async () => {
        if (empty) {
          await draft.discard()
          throw new Error('There was nothing to back up.')
        }
        const saved = await draft.commit()
        // The backup is safe by now. What cannot be pruned today is tried again next time.
        await Promise.allSettled([this.#prune(folder, campaign.id, basename(saved)), sweepDrafts(folder, this.now())])
        return saved
      },
    }
  }

  async list(): Promise<Backup[]> {
    const folder = await this.folder()
    const found = await Promise.all(
      (await backupsIn(folder)).map(async (backup) => {
        const stats = await stat(join(folder, backup.id)).catch(() => undefined)
        return stats?.isFile() ? [{ ...backup, size: stats.size }] : []
      }),
    )
    return found.flat()
  }

  /** The path of a listed backup, which is then kept until the app closes. */
  async open(id: string): Promise<string> {
    const folder = await this.folder()
    if (!(await backupsIn(folder)).some((backup) => backup.id === id)) throw new Error('That backup is gone.')
    this.#opened.add(id)
    return join(folder, id)
  }

  async #prune(folder: string, campaignId: string, justWritten: string): Promise<void> {
    const own = (await backupsIn(folder)).filter(({ campaign }) => campaign.id === campaignId)
    // If the clock was set back, the newest backup does not look it.
    const doomed = surplus(own).filter(({ id }) => id !== justWritten && !this.#opened.has(id))
    await Promise.allSettled(doomed.map(({ id }) => rm(join(folder, id))))
  }
}

async function backupsIn(folder: string) {
  const names = await readdir(folder)
  return names.flatMap((name) => parseBackupName(name) ?? []).sort((a, b) => b.savedAt - a.savedAt)
}
