// The contract between the Host in the renderer and the process behind it: Electron's main, or our web server.
import { z } from 'zod'
import { fileTypes } from './file-names'
import type { Backup, FileKind, MenuAction } from './host'

const nothing = z.undefined()
const kind = z.enum(Object.keys(fileTypes) as FileKind[])
const campaign = z.object({ id: z.string().min(1).max(100), name: z.string() })
const printedDocument = z.object({ name: z.string(), html: z.string() })
/** Stands for a file that the GM chose. The renderer never names a path. */
const handle = z.uuid()

export const requestSchemas = {
  beginSave: z.object({ name: z.string(), kind }),
  beginBackup: campaign,
  beginRecentChanges: campaign,
  openRecentChanges: campaign,
  write: z.object({ handle, text: z.string() }),
  commit: handle,
  discard: handle,
  chooseFile: kind,
  read: z.object({ handle, offset: z.int().nonnegative() }),
  takeOpenedFiles: nothing,
  savePdf: printedDocument,
  savePdfs: z.array(printedDocument).min(1),
  print: z.object({ html: z.string(), paper: z.enum(['A4', 'Letter']) }),
  listBackups: nothing,
  openBackup: z.string(),
  backupFolder: nothing,
  chooseBackupFolder: nothing,
  useStandardBackupFolder: nothing,
  showBackup: z.string(),
  showSaved: handle,
  setMenu: z.object({ recent: z.array(campaign), enabled: z.array(z.string()), playersWatching: z.boolean() }),
  readyToClose: z.object({ failure: z.string().nullable(), typedWork: z.boolean() }),
} satisfies Record<keyof Responses, z.ZodType>

export interface ReadableFile {
  handle: string
  name: string
  size: number
}

export interface SavedFile {
  handle: string
  name: string
}

export interface Responses {
  beginSave: string | null
  beginBackup: string
  beginRecentChanges: string
  openRecentChanges: ReadableFile | null
  write: void
  commit: SavedFile
  discard: void
  chooseFile: ReadableFile | null
  read: Uint8Array
  takeOpenedFiles: ReadableFile[]
  savePdf: SavedFile | null
  savePdfs: SavedFile | null
  print: void
  listBackups: Backup[]
  openBackup: ReadableFile
  backupFolder: string
  chooseBackupFolder: string | null
  useStandardBackupFolder: void
  showBackup: void
  showSaved: void
  setMenu: void
  readyToClose: void
}

export type RequestName = keyof Responses
export type Request<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>

/** A failure travels as data, since Electron rewords a thrown error. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; message: string }

export type Notice = { type: 'menu'; action: MenuAction } | { type: 'filesOpened' } | { type: 'closing' }

/** What the preload puts on the page, as `window.guildwright`. */
export interface Bridge {
  request<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Reply<Responses[Name]>>
  listen(listener: (notice: Notice) => void): void
}

/** Our web server answers a POST to this path followed by the request's name. */
export const REQUEST_PATH = '/request/'

/** The name of the meta tag that our web server adds to the page. A static copy of the site lacks it. */
export const SERVED_MARK = 'guildwright-server'

/** The two IPC channels. A type, so that the preload can be checked against it without bundling Zod. */
export type Channel = 'request' | 'notice'
