import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { sandboxObstacle } from './sandbox'

/** Longer than the app takes to close. A signal after that is meant to force it. */
const CLOSING_MS = 15_000

/** Runs the desktop app until it quits. */
export async function runDesktop(binary: string, appFolder: string, options: { files: string[]; noSandbox: boolean }) {
  const obstacle = options.noSandbox ? null : sandboxObstacle(binary)
  if (obstacle) console.error(obstacle)
  const switches = options.noSandbox || obstacle ? ['--no-sandbox'] : []
  // Some editors' terminals set this, and it would turn Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env

  // Electron closes properly on one signal, and dies on a second with no last backup. So it gets a process group of its
  // own, out of the terminal's reach, and repeats are held back while it closes. Windows can only pass one on by killing.
  const passesSignals = process.platform !== 'win32'
  const child = spawn(binary, [appFolder, ...switches, ...options.files], {
    stdio: 'inherit',
    env,
    detached: passesSignals,
  })
  let signalledAt = 0
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      if (Date.now() - signalledAt < CLOSING_MS) return
      signalledAt = Date.now()
      if (passesSignals) child.kill(signal)
    })
  }

  const [code, signal] = (await once(child, 'exit')) as [number | null, string | null]
  if (code === 0 || signalledAt > 0) return
  console.error(`The desktop app stopped (${signal ?? `code ${code}`}). For the browser edition, add --web.`)
  process.exitCode = code ?? 1
}
