import { join } from 'node:path'
import { BackupFolder } from './backup-folder'
import { BackupStore } from './backup-store'
import type { Handlers } from './dispatch'
import { Drafts } from './drafts'
import { ReadableFiles } from './readable-files'
import { RecentChanges } from './recent-changes'
import { SavedFiles } from './saved-files'
import { Settings } from './settings'

/** The services of one data folder, and the requests that need no window. The desktop app and the web server share them. */
export function fileServices(dataFolder: string) {
  const settings = new Settings(join(dataFolder, 'settings.json'))
  const backupFolder = new BackupFolder(dataFolder, settings)
  const backups = new BackupStore(() => backupFolder.existing())
  const recent = new RecentChanges(join(dataFolder, 'Recent changes'))
  const readable = new ReadableFiles()
  const drafts = new Drafts()
  const saved = new SavedFiles()

  const handlers = {
    beginBackup: async (campaign) => drafts.add(recent.replacedBy(await backups.begin(campaign), campaign.id)),
    beginRecentChanges: async ({ id }) => drafts.add(await recent.begin(id)),
    async openRecentChanges({ id }) {
      const path = recent.find(id)
      return path ? readable.grant(path) : null
    },
    write: ({ handle, text }) => drafts.write(handle, text),
    commit: async (handle) => saved.add(await drafts.commit(handle)),
    discard: (handle) => drafts.discard(handle),
    read: ({ handle, offset }) => readable.read(handle, offset),
    listBackups: () => backups.list(),
    openBackup: async (id) => readable.grant(await backups.open(id)),
    backupFolder: () => backupFolder.path,
    useStandardBackupFolder: () => backupFolder.useStandard(),
  } satisfies Partial<Handlers>

  return { settings, backupFolder, backups, readable, drafts, saved, handlers }
}
