import { computedAsync } from '@vueuse/core'
import type { Backup, Backups } from '@shared/host'
import { messageOf } from '@/composables/notices'
import { backupRounds } from './backups'

/** Every campaign's backups, newest first, or why they cannot be listed. It is kept up to date as more are written. */
export const useBackupList = (backups: Backups) =>
  computedAsync<{ all: Backup[]; failure?: string }>(
    async () => {
      void backupRounds.value
      try {
        return { all: await backups.list() }
      } catch (error) {
        return { all: [], failure: messageOf(error) }
      }
    },
    { all: [] },
  )

/** The backup folder's path. It is empty while the browser edition's server is stopped. */
export const useBackupFolder = (backups: Backups) =>
  computedAsync(() => (void backupRounds.value, backups.folder().catch(() => '')), '')
