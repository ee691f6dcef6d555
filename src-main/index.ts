import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, dialog, protocol, session, type BrowserWindow } from 'electron'
import { createHandlers } from './handlers'
import { answerRequests, notify } from './ipc'
import { addContextMenu } from './menu'
import { lockDownSession, pinToPage } from './security'
import { dataFolderIn } from './services/data-folder'
import { explain } from './services/failures'
import { campaignFilesIn } from './services/launch-files'
import { APP_URL, SCHEME, Site } from './services/site'
import { trimTornLogs } from './services/torn-logs'
import { bringForward, createWindow } from './window'

const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
const openedPaths = campaignFilesIn(process.argv, process.cwd())
let window: BrowserWindow | undefined

/** Development has another origin, and so a folder of its own. */
function chooseUserData(): void {
  const folder = dataFolderIn(app.getPath('appData'), devServer && 'Guildwright Development')
  mkdirSync(folder, { recursive: true })
  app.setPath('userData', folder)
}

/** The page collects the files when it is ready for them. */
function openFromOutside(paths: string[]): void {
  openedPaths.push(...paths)
  if (!window) return
  notify(window, { type: 'filesOpened' })
  bringForward(window)
}

function openWindow(): void {
  const url = devServer ?? APP_URL
  const site = new Site(join(import.meta.dirname, '../renderer'))
  lockDownSession(session.defaultSession, devServer)
  protocol.handle(SCHEME, (request) => site.respond(request.url))

  window = createWindow()
  addContextMenu(window)
  const takeOpenedPaths = () => openedPaths.splice(0)
  answerRequests(url, createHandlers(window, { site, inDevelopment: Boolean(devServer), takeOpenedPaths }))
  // This also rejects when the window is closed or reloaded early, which is no reason to stop.
  window.loadURL(url).catch(console.warn)
}

function failToStart(error: unknown): void {
  dialog.showErrorBox('Guildwright could not start', explain(error))
  app.exit(1)
}

chooseUserData()
if (app.requestSingleInstanceLock()) {
  trimTornLogs(app.getPath('userData'))
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
  app.on('web-contents-created', (_event, contents) => pinToPage(contents))
  app.on('second-instance', (_event, argv, directory) => openFromOutside(campaignFilesIn(argv, directory)))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    openFromOutside([path])
  })
  app.whenReady().then(openWindow).catch(failToStart)
} else {
  app.quit()
}
