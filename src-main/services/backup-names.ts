// A backup's name says all that the list needs, so there is no index to fall out of step with the folder.
import { safeName } from '@shared/file-names'
import type { Backup, CampaignLabel } from '@shared/host'

const PATTERN =
  /^(.+) (\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.(\d\d\.\d{3})Z \[((?:[a-zA-Z\d-]|_[\da-f]{4})+)\]\.guildwright$/

export const escapeId = (id: string) =>
  id.replace(/[^a-z\d-]/gi, (c) => `_${c.charCodeAt(0).toString(16).padStart(4, '0')}`)
const unescapeId = (id: string) => id.replace(/_(.{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))

/** For example `The Iron Guild 2026-03-14 19.30.05.120Z [c41d].guildwright`. */
export function backupName(campaign: CampaignLabel, savedAt: number): string {
  const time = new Date(savedAt).toISOString().replace('T', ' ').replaceAll(':', '.')
  return `${safeName(campaign.name)} ${time} [${escapeId(campaign.id)}].guildwright`
}

/** Undefined for any file that is not one of our backups. */
export function parseBackupName(fileName: string): Omit<Backup, 'size'> | undefined {
  const [, name, date, hours, minutes, seconds, id] = PATTERN.exec(fileName) ?? []
  const savedAt = Date.parse(`${date}T${hours}:${minutes}:${seconds}Z`)
  if (!name || !id || Number.isNaN(savedAt)) return undefined
  return { id: fileName, campaign: { id: unescapeId(id), name }, savedAt }
}
