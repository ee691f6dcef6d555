import type { FileKind } from './host'

interface FileType {
  label: string
  mime: string
  /** The first is the one that a saved file gets. */
  extensions: [string, ...string[]]
}

export const fileTypes: Record<FileKind, FileType> = {
  campaign: { label: 'Guildwright campaign', mime: 'application/x-guildwright', extensions: ['guildwright'] },
  pdf: { label: 'PDF', mime: 'application/pdf', extensions: ['pdf'] },
  csv: { label: 'Spreadsheet', mime: 'text/csv', extensions: ['csv', 'tsv'] },
  json: { label: 'JSON', mime: 'application/json', extensions: ['json'] },
  import: {
    label: 'Files to import',
    mime: 'text/plain',
    extensions: ['txt', 'csv', 'tsv', 'xlsx', 'xlsm', 'md', 'json', 'jsonl', 'db', 'guildwright'],
  },
  image: { label: 'Picture', mime: 'image/png', extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif', 'svg'] },
}

/** File systems allow 255 bytes. This leaves room for a backup's date and id. */
const MAX_NAME_BYTES = 100
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)/i

function clip(text: string): string {
  const bytes = new TextEncoder().encode(text).subarray(0, MAX_NAME_BYTES)
  // A streaming decoder holds back a letter that was cut in half.
  return new TextDecoder().decode(bytes, { stream: true })
}

/** A name that Windows, macOS and Linux all accept, keeping the letters of any script. */
export function safeName(name: string): string {
  const words = name.replace(/[\p{Cc}\p{Bidi_Control}\s<>:"/\\|?*]+/gu, ' ').replace(/^[ .]+/, '')
  const clipped = clip(words).replace(/[ .]+$/, '')
  return clipped.replace(WINDOWS_DEVICE, '$1_') || 'Untitled'
}

export const fileName = (name: string, kind: FileKind) => `${safeName(name)}.${fileTypes[kind].extensions[0]}`
