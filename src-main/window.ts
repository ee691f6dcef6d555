import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme } from 'electron'
import { once } from 'es-toolkit'
import { showProblem } from './dialogs'
import { sandboxed } from './security'

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    name: 'main',
    windowStatePersistence: true,
    show: false,
    width: 1280,
    height: 820,
    minWidth: 720,
    minHeight: 520,
    icon: join(import.meta.dirname, '../renderer/icon-512.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#191511' : '#f6efe0',
    webPreferences: { ...sandboxed, preload: join(import.meta.dirname, '../preload/index.cjs') },
  })
  // Shown once there is something to see. Some Wayland desktops never report a hidden window's first paint.
  const show = once(() => window.show())
  window.once('ready-to-show', show)
  window.webContents.once('did-stop-loading', show)
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerToReopen(window)
  })
  // With one window there is nothing to keep running for. This also resumes a quit that closing held up.
  window.on('closed', () => app.quit())
  return window
}

async function offerToReopen(window: BrowserWindow): Promise<void> {
  const pressed = await showProblem(window, {
    message: 'Guildwright stopped unexpectedly.',
    detail: 'Every change that you saw on screen had already been saved.',
    buttons: ['Reopen', 'Quit'],
    cancelId: 1,
  })
  if (pressed === 0) window.webContents.reload()
  else window.destroy()
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.focus()
}
