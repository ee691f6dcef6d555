import type { BrowserWindow } from 'electron'
import type { Request } from '@shared/ipc'
import { showProblem } from './dialogs'
import { notify } from './ipc'

const PATIENCE_MS = 10_000

/**
 * Holds the window open while the page writes its last backup, and offers to stay if that fails or a form is unsaved.
 * Returns the function to call when the page is done. A page that hangs is closed anyway.
 */
export function closeGracefully(window: BrowserWindow, tidyUp: () => Promise<void>) {
  let stage: 'open' | 'waiting' | 'answered' | 'released' = 'open'
  let timer: NodeJS.Timeout | undefined
  let systemIsStopping = false

  async function choosesToStay(message: string, detail: string, close: string) {
    const buttons = ['Stay open', close]
    return (await showProblem(window, { type: 'warning', message, detail, buttons, cancelId: 0 })) === 0
  }

  async function wantsToStay({ failure, typedWork }: Request<'readyToClose'>) {
    if (typedWork && (await choosesToStay('Discard what you entered?', 'An open form has not been saved.', 'Discard')))
      return true
    const detail = `${failure}\n\nYour campaigns are saved, but their latest changes are in no backup.`
    return Boolean(failure) && choosesToStay('The last backup was not written.', detail, 'Close anyway')
  }

  async function finish(answer: Request<'readyToClose'>) {
    if (stage !== 'waiting') return
    stage = 'answered'
    clearTimeout(timer)
    if (!systemIsStopping && (await wantsToStay(answer))) {
      stage = 'open'
      return
    }
    await tidyUp()
    stage = 'released'
    if (!window.isDestroyed()) window.close()
  }

  function hold(event: { preventDefault(): void }) {
    if (stage === 'released' || window.webContents.isCrashed()) return
    event.preventDefault()
    if (stage !== 'open') return
    stage = 'waiting'
    timer = setTimeout(() => finish({ failure: null, typedWork: false }), PATIENCE_MS)
    notify(window, { type: 'closing' })
  }

  window.on('close', hold)
  // Windows ends the app with no `close` when it shuts down. Held here, it carries on once the app has quit.
  window.on('query-session-end', (event) => {
    systemIsStopping = true
    hold(event)
  })
  return (answer: Request<'readyToClose'>) => void finish(answer)
}
