import type { Backups } from '@shared/host'
import { REQUEST_PATH, SERVED_MARK, type Bridge } from '@shared/ipc'
import { requestsOver } from './requests'

const STOPPED =
  'Guildwright’s server has stopped. Your work is kept in this browser, and will be backed up when you start the server again.'

const post: Bridge['request'] = async (name, request) => {
  try {
    const response = await fetch(REQUEST_PATH + name, { method: 'POST', body: JSON.stringify({ request }) })
    if (response.headers.get('content-type') !== 'application/octet-stream') return await response.json()
    return { ok: true, value: new Uint8Array(await response.arrayBuffer()) }
  } catch {
    return { ok: false, message: STOPPED }
  }
}

/** The backups that our own command keeps for the page that it serves. A static copy has none. */
export const servedBackups = (): Backups | null =>
  document.querySelector(`meta[name="${SERVED_MARK}"]`) ? requestsOver(post).backups : null
