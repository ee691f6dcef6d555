import { basename } from 'node:path'
import { app, shell, type BrowserWindow } from 'electron'
import { fileName } from '@shared/file-names'
import { closeGracefully } from './closing'
import { Dialogs, showProblem } from './dialogs'
import { installMenu } from './menu'
import { printOnPaper, printToPdf } from './printing'
import { beginDraft, writeAtomically } from './services/atomic-file'
import type { Handlers } from './services/dispatch'
import { explain } from './services/failures'
import { fileServices } from './services/file-services'
import { freePath } from './services/free-path'
import type { Site } from './services/site'

interface Surroundings {
  site: Site
  inDevelopment: boolean
  takeOpenedPaths(): string[]
}

/** Joins each request of the page to the dialogs and services that answer it. */
export function createHandlers(
  window: BrowserWindow,
  { site, inDevelopment, takeOpenedPaths }: Surroundings,
): Handlers {
  const { settings, backupFolder, backups, readable, drafts, saved, handlers } = fileServices(app.getPath('userData'))
  const dialogs = new Dialogs(window, settings)

  // A page that has gone will never finish its files.
  window.webContents.on('did-navigate', () => void drafts.discardAll())
  window.webContents.on('render-process-gone', () => void drafts.discardAll())

  const grantOrReport = (path: string) =>
    readable.grant(path).catch((error: unknown) => {
      void showProblem(window, { message: `${basename(path)} could not be opened.`, detail: explain(error) })
      return []
    })

  return {
    ...handlers,
    async beginSave({ name, kind }) {
      const path = await dialogs.saveAs(name, kind)
      return path ? drafts.add(await beginDraft(path)) : null
    },
    async chooseFile(kind) {
      const path = await dialogs.openFile(kind)
      return path ? readable.grant(path) : null
    },
    takeOpenedFiles: async () => (await Promise.all(takeOpenedPaths().map(grantOrReport))).flat(),

    async savePdf({ name, html }) {
      const path = await dialogs.saveAs(name, 'pdf')
      return path ? saved.add(await writeAtomically(path, await printToPdf(site, html))) : null
    },
    async savePdfs(documents) {
      const folder = await dialogs.saveInFolder('Save the handouts in')
      if (!folder) return null
      let last = folder
      for (const { name, html } of documents) {
        const pdf = await printToPdf(site, html)
        last = await writeAtomically(freePath(folder, fileName(name, 'pdf')), pdf)
      }
      // Showing the folder itself would open its parent.
      return saved.add(last, basename(folder) || folder)
    },
    print: ({ html, paper }) => printOnPaper(site, html, paper),
    showSaved: async (handle) => shell.showItemInFolder(await saved.pathOf(handle)),

    showBackup: async (id) => shell.showItemInFolder(await backups.open(id)),
    async chooseBackupFolder() {
      const chosen = await dialogs.chooseFolder('Keep backups in', backupFolder.path)
      if (chosen) await backupFolder.use(chosen)
      return chosen
    },

    setMenu: installMenu(window, inDevelopment),
    readyToClose: closeGracefully(window, () => drafts.discardAll()),
  }
}
