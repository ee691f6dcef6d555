/** What a file is for. `import` is any file that the importers read. */
export type FileKind = 'campaign' | 'pdf' | 'csv' | 'json' | 'import' | 'image'

export interface OpenedFile {
  name: string
  size: number
  /** Reads from the start each time it is called. Leaving the loop stops the reading. */
  chunks(): AsyncIterable<Uint8Array>
}

/** The file or folder that was written. */
export interface Saved {
  name: string
  /** Absent in a browser, which does not say where a download went. */
  showInFolder?(): Promise<void>
}

export interface PrintedDocument {
  /** Without an extension. */
  name: string
  /** A whole document, with no scripts. Its fonts are the app's own, by absolute URL. */
  html: string
}

export type PaperName = 'A4' | 'Letter'

export interface CampaignLabel {
  id: string
  name: string
}

export interface Backup {
  id: string
  campaign: CampaignLabel
  /** Milliseconds since 1970. */
  savedAt: number
  size: number
}

export interface Backups {
  /** Adds a backup, and only then thins out that campaign's older ones. */
  write(campaign: CampaignLabel, chunks: AsyncIterable<string>): Promise<void>
  /** Every campaign's backups, newest first. */
  list(): Promise<Backup[]>
  open(backup: Backup): Promise<OpenedFile>
  /** Keeps the commits made since a campaign's latest backup, in place of any kept before. Its next backup clears them. */
  writeRecentChanges(campaign: CampaignLabel, chunks: AsyncIterable<string>): Promise<void>
  openRecentChanges(campaign: CampaignLabel): Promise<OpenedFile | null>
  folder(): Promise<string>
  /** Goes back to the folder that the app began with, and makes it if it has gone. */
  useStandardFolder(): Promise<void>
  /** Desktop only. The new folder, or null if the GM cancelled. Earlier backups stay where they are. */
  chooseFolder?(): Promise<string | null>
  /** Desktop only. */
  showInFolder?(backup: Backup): Promise<void>
}

export type MenuCommand =
  | 'newCampaign'
  | 'campaigns'
  | 'importCampaign'
  | 'exportCampaign'
  | 'print'
  | 'undo'
  | 'redo'
  | 'advanceTime'
  | 'newProject'
  | 'search'
  | 'playersWatching'
  | 'settings'
  | 'guide'
  | 'about'

export type MenuAction = { type: MenuCommand } | { type: 'openCampaign'; id: string }

/** What the native menu shows. */
export interface MenuState {
  recent: CampaignLabel[]
  /** The entries that can act now. The rest are greyed out. */
  enabled: (MenuAction['type'] | 'cut' | 'copy' | 'paste' | 'selectAll')[]
  playersWatching: boolean
}

/**
 * All that the renderer may ask of the platform.
 * A result of null means that the GM cancelled. A failure is an Error whose message can be shown as it is.
 */
export interface Host {
  edition: 'desktop' | 'browser'
  /** Without `savePdf`, `makePdf` opens the print dialog and `makePdfs` fails. */
  can: { savePdf: boolean }
  /** Writes all of the file or none of it. `name` has no extension, and may hold any character. */
  saveFile(
    file: { name: string; kind: FileKind },
    chunks: AsyncIterable<string>,
    signal?: AbortSignal,
  ): Promise<Saved | null>
  openFile(kind: FileKind): Promise<OpenedFile | null>
  makePdf(document: PrintedDocument): Promise<Saved | null>
  /** Asks once for a folder. A name that is taken there gets a number. */
  makePdfs(documents: PrintedDocument[]): Promise<Saved | null>
  /** Opens the system's print dialog, set to that paper. */
  print(document: PrintedDocument, paper: PaperName): Promise<void>
  /** Null in a static copy of the browser edition, which has no process to write them. */
  backups: Backups | null
  onMenu(handler: (action: MenuAction) => void): void
  setMenu(state: MenuState): void
  /** Campaign files opened from outside the app. They wait until there is a handler. */
  onFileOpened(handler: (file: OpenedFile) => void): void
  /**
   * Last work before the window closes. The desktop gives it a few seconds and, if it fails, shows why and offers to
   * stay open. A browser cannot wait, so it runs the work whenever the page is hidden.
   */
  onClosing(handler: () => Promise<void>): void
  /** While this holds, the GM is asked before the window or tab closes. */
  askBeforeClosing(hasTypedWork: () => boolean): void
}
