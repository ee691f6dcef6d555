// A GM's part in the desktop app's native dialogs and menus. The same code drives the double and real Electron.
import { expect } from '@playwright/test'
import type * as Electron from 'electron'
import type { InMain } from './session'

/** A path to pick, null to cancel, or a folder in which to accept the name that the app suggests. */
export type Answer = { path: string | null } | { saveIn: string }

/** Gives the options with which the dialog was opened. */
export async function answerDialog(inMain: InMain, answer: Answer, trigger: () => Promise<unknown>) {
  await inMain(({ app, dialog }, answer) => {
    const { showSaveDialog, showOpenDialog } = dialog
    const pick = (options: { defaultPath?: string }) => {
      Object.assign(dialog, { showSaveDialog, showOpenDialog })
      Object.assign(app, { caught: options })
      return 'path' in answer ? answer.path : `${answer.saveIn}/${options.defaultPath?.split(/[\\/]/).at(-1)}`
    }
    Object.assign(app, { caught: undefined })
    Object.assign(dialog, {
      async showSaveDialog(_window: unknown, options: object): Promise<Electron.SaveDialogReturnValue> {
        const path = pick(options)
        return { canceled: !path, filePath: path ?? '' }
      },
      async showOpenDialog(_window: unknown, options: object): Promise<Electron.OpenDialogReturnValue> {
        const path = pick(options)
        return { canceled: !path, filePaths: path ? [path] : [] }
      },
    })
  }, answer)
  await trigger()
  return caught<Electron.OpenDialogOptions>(inMain, 'a file dialog')
}

/** Waits for a value that a stand-in leaves on Electron's `app`. */
async function caught<Value>(inMain: InMain, what: string): Promise<Value> {
  const take = () => inMain(({ app }) => Reflect.get(app, 'caught') as Value, undefined)
  await expect.poll(take, { message: what, intervals: [20] }).toBeDefined()
  return take()
}

export async function answerMessage(inMain: InMain, button: string, trigger: () => Promise<unknown>) {
  await inMain(({ app, dialog }, button) => {
    const { showMessageBox } = dialog
    Object.assign(app, { caught: undefined })
    Object.assign(dialog, {
      async showMessageBox(_window: unknown, options: Electron.MessageBoxOptions) {
        Object.assign(dialog, { showMessageBox })
        Object.assign(app, { caught: options })
        return { response: options.buttons?.indexOf(button) ?? 0 }
      },
    })
  }, button)
  await trigger()
  return caught<Electron.MessageBoxOptions>(inMain, 'a message box')
}

export async function shownInFolder(inMain: InMain, trigger: () => Promise<unknown>): Promise<string> {
  await inMain(({ app, shell }) => {
    Object.assign(app, { caught: undefined })
    shell.showItemInFolder = (path) => void Object.assign(app, { caught: path })
  }, undefined)
  await trigger()
  return caught(inMain, 'a file shown in its folder')
}

export async function printedText(inMain: InMain, trigger: () => Promise<unknown>, failure: string): Promise<string> {
  await inMain(({ app }, failure) => {
    Object.assign(app, { caught: undefined })
    app.once('web-contents-created', (_event, contents) => {
      contents.getPrintersAsync = async () => []
      contents.print = async (_options, done) => {
        Object.assign(app, { caught: await contents.executeJavaScript('document.body.innerText') })
        done?.(!failure, failure)
      }
    })
  }, failure)
  await trigger()
  return caught(inMain, 'the print dialog')
}

/** The label is as the GM sees it, without its trailing dots. Like a GM, it cannot click an item that is greyed out. */
export const menuEntry = (inMain: InMain, label: string, click = false) =>
  inMain(
    ({ Menu }, { label, click }) => {
      const itemsOf = (menu?: Electron.Menu | null): Electron.MenuItem[] =>
        menu?.items.flatMap((item) => [item, ...itemsOf(item.submenu)]) ?? []
      const shown = (item: Electron.MenuItem) => item.label?.replace(/&(&?)/g, '$1').replace(/…$/, '')
      const item = itemsOf(Menu.getApplicationMenu()).find((item) => shown(item) === label)
      const entry = item && { enabled: item.enabled, checked: item.checked }
      // Electron wraps `click` to take the event first; the double holds the template's own, which takes it last.
      const event = { triggeredByAccelerator: false }
      if (click && item?.enabled) item.click(event, undefined, event)
      return entry
    },
    { label, click },
  )

/** The item may still be on its way from the page. */
export async function clickMenu(inMain: InMain, label: string): Promise<void> {
  await expect
    .poll(() => menuEntry(inMain, label, true), { message: `the menu item "${label}"` })
    .toMatchObject({ enabled: true })
}

/** What a double click on a file does while the app is running. */
export async function startSecondInstance(inMain: InMain, path: string): Promise<void> {
  await inMain(({ app }, path) => app.emit('second-instance', {}, ['guildwright', path], '/', {}), path)
}

/** From now on, agrees to drop an unsaved form when the window closes. */
export function discardTypedWork(inMain: InMain): Promise<void> {
  return inMain(({ dialog }) => {
    const { showMessageBox } = dialog
    Object.assign(dialog, {
      async showMessageBox(window: Electron.BaseWindow, options: Electron.MessageBoxOptions) {
        const response = options.buttons?.indexOf('Discard') ?? -1
        return response < 0 ? showMessageBox(window, options) : { response }
      },
    })
  }, undefined)
}
