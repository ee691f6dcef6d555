import { ipcMain, type BrowserWindow } from 'electron'
import type { Channel, Notice } from '@shared/ipc'
import { dispatch, NOT_OURS, type Handlers } from './services/dispatch'
import { sameOrigin } from './services/site'

/** Answers the app's own page, and no frame inside it. */
export function answerRequests(appUrl: string, handlers: Handlers): void {
  ipcMain.handle('request' satisfies Channel, ({ senderFrame }, name: unknown, request: unknown) => {
    const trusted = senderFrame && !senderFrame.parent && sameOrigin(senderFrame.url, appUrl)
    return trusted ? dispatch(handlers, name, request) : NOT_OURS
  })
}

export function notify(window: BrowserWindow, notice: Notice): void {
  if (!window.isDestroyed()) window.webContents.send('notice' satisfies Channel, notice)
}
