// As much of `electron` as the main process uses, typed against Electron's own declarations.
import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import type * as Electron from 'electron'
import { windowClass, type PageLink } from './window-double'

type ProtocolHandler = Parameters<Electron.Protocol['handle']>[1]
type IpcHandler = Parameters<Electron.IpcMain['handle']>[1]
type Item = Electron.MenuItemConstructorOptions

function appDouble(profile: string, onQuit: () => void) {
  const paths = new Map([
    ['appData', profile],
    ['documents', join(profile, 'Documents')],
  ])
  return Object.assign(new EventEmitter(), {
    name: 'Guildwright',
    isPackaged: true,
    whenReady: () => Promise.resolve(),
    requestSingleInstanceLock: () => true,
    setPath: (name, path) => void paths.set(name, path),
    getPath(name) {
      const path = paths.get(name)
      if (!path) throw new Error(`The double has no path "${name}".`)
      return path
    },
    quit: onQuit,
    exit: onQuit,
  } satisfies Partial<Electron.App>)
}

/** Journeys replace these with answers. One that nobody expects is a fault. */
function dialogDouble(report: (problem: string) => void) {
  const unexpected = (...details: unknown[]) => {
    report(`Unexpected native dialog: ${JSON.stringify(details.at(-1))}`)
    return new Promise<never>(() => {})
  }
  return {
    showSaveDialog: unexpected,
    showOpenDialog: unexpected,
    showMessageBox: unexpected,
    showErrorBox: unexpected,
  } satisfies Partial<Electron.Dialog>
}

function menuDouble() {
  const build = (template: Item[]): unknown => ({
    items: template.map((item) => ({
      enabled: true,
      ...item,
      submenu: Array.isArray(item.submenu) ? build(item.submenu) : undefined,
    })),
  })
  let current: Electron.Menu | null = null
  return {
    buildFromTemplate: (template) => build(template as Item[]) as Electron.Menu,
    setApplicationMenu: (menu) => void (current = menu),
    getApplicationMenu: () => current,
  } satisfies Partial<typeof Electron.Menu>
}

const ignored = () => {}

const defaultSession = {
  setSpellCheckerLanguages: ignored,
  setPermissionCheckHandler: ignored,
  setPermissionRequestHandler: ignored,
  webRequest: { onBeforeRequest: ignored } as Partial<Electron.WebRequest> as Electron.WebRequest,
} satisfies Partial<Electron.Session>

export function electronDouble(profile: string, link: PageLink, report: (problem: string) => void) {
  const protocolHandlers = new Map<string, ProtocolHandler>()
  const ipcHandlers = new Map<string, IpcHandler>()
  const lifecycle = new EventEmitter()
  const app = appDouble(profile, () => lifecycle.emit('quit'))

  const electron = {
    app,
    dialog: dialogDouble(report),
    Menu: menuDouble(),
    BrowserWindow: windowClass(link, app, lifecycle),
    shell: { showItemInFolder: (path) => report(`Unexpected file manager: ${path}`) } satisfies Partial<Electron.Shell>,
    session: { defaultSession },
    nativeTheme: { shouldUseDarkColors: false } satisfies Partial<Electron.NativeTheme>,
    protocol: {
      registerSchemesAsPrivileged: ignored,
      handle: (scheme, handler) => void protocolHandlers.set(scheme, handler),
    } satisfies Partial<Electron.Protocol>,
    ipcMain: {
      handle: (channel, handler) => void ipcHandlers.set(channel, handler),
    } satisfies Partial<Electron.IpcMain>,
  }

  return {
    electron,
    /** Emits `loaded` with the main window, and `quit`. */
    lifecycle,
    async fetch(url: string): Promise<Response> {
      const handler = protocolHandlers.get(new URL(url).protocol.slice(0, -1))
      return handler ? handler(new Request(url)) : new Response(null, { status: 502 })
    },
    /** Both the request and the reply are cloned, as IPC clones them. */
    async invoke(senderFrame: { url: string; parent: object | null } | null, channel: string, args: unknown[]) {
      const handler = ipcHandlers.get(channel)
      if (!handler) throw new Error(`No handler registered for '${channel}'`)
      return structuredClone(await handler({ senderFrame } as Electron.IpcMainInvokeEvent, ...structuredClone(args)))
    },
  }
}

export type ElectronDouble = ReturnType<typeof electronDouble>
