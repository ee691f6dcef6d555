// Files and backups, over either way of reaching the process behind the page.
import type { Backups, CampaignLabel, OpenedFile } from '@shared/host'
import type { Bridge, ReadableFile, Request, RequestName } from '@shared/ipc'
import { inBatches } from './batches'

/** A copy, since IPC cannot clone Vue's proxies and should not carry a whole campaign. */
export const plainLabel = ({ id, name }: CampaignLabel) => ({ id, name })

export function requestsOver(send: Bridge['request']) {
  async function ask<Name extends RequestName>(name: Name, request: Request<Name>) {
    const reply = await send(name, request)
    if (!reply.ok) throw new Error(reply.message)
    return reply.value
  }

  /** Each batch is on disk before the next is made, so a slow drive slows the writer. */
  async function fill(handle: string, chunks: AsyncIterable<string>, signal?: AbortSignal) {
    try {
      for await (const text of inBatches(chunks, signal)) await ask('write', { handle, text })
      return await ask('commit', handle)
    } catch (error) {
      await send('discard', handle)
      throw error
    }
  }

  const opened = ({ handle, name, size }: ReadableFile): OpenedFile => ({
    name,
    size,
    async *chunks() {
      for (let offset = 0; offset < size;) {
        const chunk = await ask('read', { handle, offset })
        if (chunk.length === 0) throw new Error(`${name} ended sooner than it should have.`)
        offset += chunk.length
        yield chunk
      }
    },
  })

  const backups: Backups = {
    async write(campaign, chunks) {
      await fill(await ask('beginBackup', plainLabel(campaign)), chunks)
    },
    list: () => ask('listBackups', undefined),
    open: async ({ id }) => opened(await ask('openBackup', id)),
    async writeRecentChanges(campaign, chunks) {
      await fill(await ask('beginRecentChanges', plainLabel(campaign)), chunks)
    },
    async openRecentChanges(campaign) {
      const file = await ask('openRecentChanges', plainLabel(campaign))
      return file && opened(file)
    },
    folder: () => ask('backupFolder', undefined),
    useStandardFolder: () => ask('useStandardBackupFolder', undefined),
  }

  return { ask, fill, opened, backups }
}
