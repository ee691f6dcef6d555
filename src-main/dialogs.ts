import { existsSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type MessageBoxOptions } from 'electron'
import { fileName, fileTypes } from '@shared/file-names'
import type { FileKind } from '@shared/host'
import { freePath } from './services/free-path'
import type { Settings } from './services/settings'

const filterFor = (kind: FileKind) => ({ name: fileTypes[kind].label, extensions: fileTypes[kind].extensions })

/** An error box. Gives the index of the button that was pressed. */
export async function showProblem(window: BrowserWindow, options: MessageBoxOptions): Promise<number> {
  return (await dialog.showMessageBox(window, { type: 'error', title: app.name, noLink: true, ...options })).response
}

/** The native file dialogs. Each opens where the last one ended, and gives null if cancelled. */
export class Dialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly settings: Settings,
  ) {}

  async saveAs(name: string, kind: FileKind): Promise<string | null> {
    const suggested = fileName(name, kind)
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.#lastFolder(), suggested),
      filters: [filterFor(kind)],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled) return null
    await this.#remember(dirname(filePath))
    // Linux adds no extension. The dialog did not ask about the longer name, so that one is never overwritten.
    return extname(filePath) ? filePath : freePath(dirname(filePath), basename(filePath) + extname(suggested))
  }

  async openFile(kind: FileKind): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.#lastFolder(),
      filters: [filterFor(kind), { name: 'All files', extensions: ['*'] }],
      properties: ['openFile'],
    })
    const [path = null] = filePaths
    if (path) await this.#remember(dirname(path))
    return path
  }

  async saveInFolder(title: string): Promise<string | null> {
    const folder = await this.chooseFolder(title, this.#lastFolder())
    if (folder) await this.#remember(folder)
    return folder
  }

  /** For a setting, so it opens at the present choice and leaves the last place as it is. */
  async chooseFolder(title: string, present: string): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title,
      defaultPath: existsSync(present) ? present : this.#lastFolder(),
      properties: ['openDirectory', 'createDirectory'],
    })
    return filePaths[0] ?? null
  }

  #lastFolder(): string {
    const { lastFolder } = this.settings.values
    return lastFolder && existsSync(lastFolder) ? lastFolder : app.getPath('documents')
  }

  /** Only a convenience: a full system disk must not stop an export to another drive. */
  #remember(lastFolder: string): Promise<void> {
    return this.settings.update({ lastFolder }).catch(() => {})
  }
}
