// The decisions in the Electron glue that no journey reaches.
import { EventEmitter } from 'node:events'
import { dialog, ipcMain, Menu } from 'electron'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { closeGracefully } from '../../src-main/closing'
import { answerRequests } from '../../src-main/ipc'
import { installMenu } from '../../src-main/menu'
import { lockDownSession, pinToPage } from '../../src-main/security'
import { APP_URL } from '../../src-main/services/site'

vi.mock('electron', () => ({
  app: { name: 'Guildwright' },
  ipcMain: { handle: vi.fn() },
  dialog: { showMessageBox: vi.fn() },
  Menu: {
    buildFromTemplate: (template) => ({ items: template.map((menu) => ({ submenu: { items: menu.submenu } })) }),
    setApplicationMenu: vi.fn(),
  },
}))

const lastArgument = (mock) => mock.mock.lastCall.at(-1)

function emitCancellable(emitter, name, details = {}) {
  const preventDefault = vi.fn()
  emitter.emit(name, { ...details, preventDefault })
  return preventDefault.mock.calls.length > 0 ? 'prevented' : 'allowed'
}

function fakeWindow() {
  const window = Object.assign(new EventEmitter(), {
    closed: false,
    webContents: { send: vi.fn(), isCrashed: () => false },
    isDestroyed: () => window.closed,
    close: () => (window.closed = emitCancellable(window, 'close') === 'allowed'),
  })
  return window
}

describe('a request', () => {
  const page = { url: `${APP_URL}#/ledger`, parent: null }

  function ask(senderFrame, name, request) {
    const chooseFile = () => Promise.reject(Object.assign(new Error('EROFS: open'), { code: 'EROFS' }))
    answerRequests(APP_URL, { backupFolder: () => 'Backups', chooseFile, read: vi.fn() })
    return lastArgument(ipcMain.handle)({ senderFrame }, name, request)
  }

  test("from the app's page is answered, and a failure comes back as words", async () => {
    expect(await ask(page, 'backupFolder')).toEqual({ ok: true, value: 'Backups' })
    expect(await ask(page, 'chooseFile', 'csv')).toEqual({
      ok: false,
      message: 'That drive is read-only. Choose another.',
    })
  })

  test.each([null, { ...page, parent: page }, ...['guildwright://other/', 'other://app/', ''].map((url) => ({ url }))])(
    'from %j is refused',
    async (frame) => {
      expect(await ask(frame, 'backupFolder')).toEqual({
        ok: false,
        message: expect.stringContaining('did not come from'),
      })
    },
  )

  test.each([
    ['chooseFile', 'exe', 'malformed'],
    ['read', { handle: 'a.csv', offset: 0 }, 'malformed'],
    ['toString', undefined, 'no such request'],
  ])('%s with %j is refused', async (name, request, why) => {
    expect(await ask(page, name, request)).toEqual({ ok: false, message: expect.stringContaining(why) })
  })
})

test('a page that hangs is asked once, and closed after ten seconds', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const window = fakeWindow()
  const tidyUp = vi.fn()
  const pageIsDone = closeGracefully(window, tidyUp)
  pageIsDone({ failure: null })
  window.close()
  window.close()
  await vi.advanceTimersByTimeAsync(9_999)
  expect(window.closed).toBe(false)
  expect(window.webContents.send.mock.calls).toEqual([['notice', { type: 'closing' }]])
  await vi.advanceTimersByTimeAsync(1)
  expect(window.closed).toBe(true)
  expect(tidyUp).toHaveBeenCalledOnce()
})

test('a failed last backup is shown, and the GM chooses whether to close', async () => {
  const window = fakeWindow()
  const pageIsDone = closeGracefully(window, vi.fn())
  for (const [response, closed] of [
    [0, false],
    [1, true],
  ]) {
    dialog.showMessageBox.mockResolvedValueOnce({ response })
    window.close()
    pageIsDone({ failure: 'The disk is full.' })
    await new Promise(setImmediate)
    expect(window.closed).toBe(closed)
  }
  expect(window.webContents.send).toHaveBeenCalledTimes(2)
  expect(lastArgument(dialog.showMessageBox)).toMatchObject({
    title: 'Guildwright',
    detail: expect.stringContaining('The disk is full.'),
  })
})

test('Windows’ shutdown waits for the last backup, and is not held up by a question', async () => {
  const window = fakeWindow()
  const pageIsDone = closeGracefully(window, vi.fn())
  dialog.showMessageBox.mockClear()
  expect(emitCancellable(window, 'query-session-end')).toBe('prevented')
  expect(window.webContents.send.mock.calls).toEqual([['notice', { type: 'closing' }]])
  pageIsDone({ failure: 'The disk is full.' })
  await expect.poll(() => window.closed).toBe(true)
  expect(dialog.showMessageBox).not.toHaveBeenCalled()
})

describe('the menu', () => {
  function menuItems(window, inDevelopment = false) {
    installMenu(window, inDevelopment)
    return lastArgument(Menu.setApplicationMenu).items.flatMap(({ submenu }) => submenu.items ?? [])
  }

  test('leaves the keys for undo, redo, search and the guide to the page', () => {
    const leftAlone = menuItems(fakeWindow()).filter((item) => item.registerAccelerator === false)
    expect(leftAlone.map(({ id }) => id)).toEqual(['undo', 'redo', 'search', 'guide'])
  })

  test.each([true, false])('has developer tools only in development: %s', (inDevelopment) => {
    expect(menuItems(fakeWindow(), inDevelopment).some(({ role }) => role === 'toggleDevTools')).toBe(inDevelopment)
  })

  test('gives no shortcut to two items', () => {
    const shortcuts = menuItems(fakeWindow()).flatMap(({ accelerator }) => accelerator ?? [])
    expect(shortcuts).toContain('CmdOrCtrl+T')
    expect([...new Set(shortcuts)]).toEqual(shortcuts)
  })
})

test('the session has no network but the development server, and no permission but copying', () => {
  const session = {
    setSpellCheckerLanguages: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
    setPermissionRequestHandler: vi.fn(),
    webRequest: { onBeforeRequest: vi.fn() },
  }
  const answer = vi.fn()
  for (const devServer of [undefined, 'http://localhost:5173/']) {
    lockDownSession(session, devServer)
    for (const url of ['ws://localhost:5173/', 'http://localhost:5174/']) {
      lastArgument(session.webRequest.onBeforeRequest)({ url }, answer)
    }
  }
  expect(answer.mock.calls.map(([{ cancel }]) => cancel)).toEqual([true, true, false, true])
  expect(session.setSpellCheckerLanguages).toHaveBeenCalledWith([])

  for (const [permission, allowed] of Object.entries({ 'clipboard-sanitized-write': true, media: false })) {
    expect(lastArgument(session.setPermissionCheckHandler)(null, permission)).toBe(allowed)
    lastArgument(session.setPermissionRequestHandler)(null, permission, answer)
    expect(answer).toHaveBeenLastCalledWith(allowed)
  }
})

test('a window may reload, but not leave its page or open another', () => {
  const contents = Object.assign(new EventEmitter(), { getURL: () => APP_URL, setWindowOpenHandler: vi.fn() })
  pinToPage(contents)
  expect(emitCancellable(contents, 'will-navigate', { url: APP_URL })).toBe('allowed')
  expect(emitCancellable(contents, 'will-navigate', { url: 'file:///dropped.csv' })).toBe('prevented')
  expect(lastArgument(contents.setWindowOpenHandler)()).toEqual({ action: 'deny' })
})
