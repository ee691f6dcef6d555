import { app, Menu, type BrowserWindow, type MenuItem, type MenuItemConstructorOptions as Item } from 'electron'
import { isEqual } from 'es-toolkit'
import type { MenuAction, MenuCommand } from '@shared/host'
import type { Request } from '@shared/ipc'
import { notify } from './ipc'

type State = Request<'setMenu'>

const MAX_RECENT = 10
const isMac = process.platform === 'darwin'
const separator: Item = { type: 'separator' }
const CLIPBOARD_ROLES = ['cut', 'copy', 'paste', 'selectAll'] as const

/** An item with an id is enabled only while the page lists that id. */
function menuTemplate(window: BrowserWindow, { recent, playersWatching }: State, inDevelopment: boolean): Item[] {
  const send = (action: MenuAction) => notify(window, { type: 'menu', action })
  const command = (label: string, type: MenuCommand, accelerator?: string): Item => ({
    id: type,
    label,
    accelerator,
    click: () => send({ type }),
  })

  /** An item whose keys belong to the page, so the menu only shows them. macOS still passes on a key that the page left alone. */
  const pageCommand = (label: string, type: MenuCommand, accelerator: string): Item => ({
    ...command(label, type, accelerator),
    registerAccelerator: false,
  })

  const recentItems = recent.slice(0, MAX_RECENT).map(({ id, name }): Item => ({
    // A single & would mark a shortcut letter.
    label: name.slice(0, 80).replaceAll('&', '&&'),
    click: () => send({ type: 'openCampaign', id }),
  }))
  const players: Item = {
    // The key only ever hides, so that pressing it twice in a hurry shows nothing.
    ...command('Players Can See My Screen', 'playersWatching', playersWatching ? undefined : 'CmdOrCtrl+Shift+L'),
    type: 'checkbox',
    checked: playersWatching,
  }
  const settings = command('Settings…', 'settings', 'CmdOrCtrl+,')
  const about = command('About Guildwright', 'about')
  const macRoles: Item[] = [
    { role: 'services' },
    separator,
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
  ]

  const menus: Item[] = [
    {
      label: '&File',
      submenu: [
        command('New Campaign…', 'newCampaign', 'CmdOrCtrl+Shift+N'),
        command('All Campaigns', 'campaigns', 'CmdOrCtrl+Shift+O'),
        { id: 'openCampaign', label: 'Open Recent', submenu: recentItems },
        separator,
        command('Import Campaign…', 'importCampaign', 'CmdOrCtrl+O'),
        command('Export Campaign…', 'exportCampaign', 'CmdOrCtrl+Shift+S'),
        separator,
        command('Print Handout…', 'print', 'CmdOrCtrl+P'),
        separator,
        ...(isMac ? [{ role: 'close' } as const] : [settings, separator, { role: 'quit' } as const]),
      ],
    },
    {
      label: '&Edit',
      submenu: [
        pageCommand('Undo', 'undo', 'CmdOrCtrl+Z'),
        pageCommand('Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
        separator,
        // macOS greys these out by itself, and its file dialogs need them too.
        ...CLIPBOARD_ROLES.map((role) => ({ role, id: isMac ? undefined : role })),
        separator,
        pageCommand('Search…', 'search', 'CmdOrCtrl+K'),
      ],
    },
    {
      label: '&Campaign',
      submenu: [
        command('New Project…', 'newProject', 'CmdOrCtrl+N'),
        command('Advance Time…', 'advanceTime', 'CmdOrCtrl+T'),
      ],
    },
    {
      label: '&View',
      submenu: [
        players,
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        // The role's own key is Plus, which most keyboards reach only with Shift.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut' },
        separator,
        { role: 'togglefullscreen' },
        ...(inDevelopment ? ([separator, { role: 'reload' }, { role: 'toggleDevTools' }] satisfies Item[]) : []),
      ],
    },
  ]
  const appMenu: Item = {
    label: app.name,
    submenu: [about, settings, separator, ...macRoles, separator, { role: 'quit' }],
  }
  const guide = pageCommand('Guide', 'guide', 'F1')
  return isMac
    ? [appMenu, ...menus, { role: 'windowMenu' }, { role: 'help', submenu: [guide] }]
    : [...menus, { label: '&Help', submenu: [guide, separator, about] }]
}

/** Gives the window its menu, and returns the function that keeps it in step with the page. */
export function installMenu(window: BrowserWindow, inDevelopment: boolean): (state: State) => void {
  let shown: State | undefined
  let items: MenuItem[] = []

  function update(state: State) {
    // A new menu closes one that is open, so greying out is done in place.
    if (!isEqual(shown?.recent, state.recent) || shown?.playersWatching !== state.playersWatching) {
      const menu = Menu.buildFromTemplate(menuTemplate(window, state, inDevelopment))
      items = menu.items.flatMap(({ submenu }) => submenu?.items ?? []).filter(({ id }) => id)
      Menu.setApplicationMenu(menu)
    }
    shown = state
    for (const item of items) item.enabled = state.enabled.includes(item.id)
  }

  update({ recent: [], enabled: [], playersWatching: false })
  return update
}

/** Electron has no right-click menu of its own. */
export function addContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && !selectionText) return
    const { canCut: cut, canCopy: copy, canPaste: paste, canSelectAll: selectAll } = editFlags
    const can = { cut, copy, paste, selectAll }
    const roles = isEditable ? CLIPBOARD_ROLES : (['copy'] as const)
    Menu.buildFromTemplate(roles.map((role) => ({ role, enabled: can[role] }))).popup({ window })
  })
}
