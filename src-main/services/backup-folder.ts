import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { beginDraft } from './atomic-file'
import type { Settings } from './settings'

/** Where backups go: the folder that the GM chose, or else the standard one in the data folder. */
export class BackupFolder {
  readonly #standard: string

  constructor(
    dataFolder: string,
    private readonly settings: Settings,
  ) {
    this.#standard = join(dataFolder, 'Backups')
  }

  get path(): string {
    return this.settings.values.backupFolder ?? this.#standard
  }

  /**
   * The path, once it is known to be there. The standard folder is made at first use. After that a missing folder is an
   * error: making it again would hide the loss, and put backups on the wrong disk when a drive is unplugged.
   */
  async existing(): Promise<string> {
    const { backupFolder, madeBackupFolder } = this.settings.values
    if (!backupFolder && !madeBackupFolder) await this.useStandard()
    if (existsSync(this.path)) return this.path
    throw new Error('The backup folder has gone. It may have been moved or deleted, or its drive unplugged.')
  }

  async useStandard(): Promise<void> {
    await mkdir(this.#standard, { recursive: true })
    await this.settings.update({ backupFolder: undefined, madeBackupFolder: true })
  }

  async use(backupFolder: string): Promise<void> {
    // Better to learn now that the folder is read-only than at the next backup.
    await (await beginDraft(join(backupFolder, 'trial'))).discard()
    await this.settings.update({ backupFolder })
  }
}
