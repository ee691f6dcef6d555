import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { sandboxObstacle } from './sandbox'

/** Runs the desktop app until it quits. */
export async function runDesktop(binary: string, appFolder: string, options: { files: string[]; noSandbox: boolean }) {
  const obstacle = options.noSandbox ? null : sandboxObstacle(binary)
  if (obstacle) console.error(obstacle)
  const switches = options.noSandbox || obstacle ? ['--no-sandbox'] : []
  // Some editors' terminals set this, and it would turn Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env

  // Electron closes properly on one signal, and dies on a second with no last backup. So it gets a process group of its
  // own, out of the terminal's reach, and only the first signal is passed on. Windows can only pass one on by killing.
  const passesSignals = process.platform !== 'win32'
  const child = spawn(binary, [appFolder, ...switches, ...options.files], {
    stdio: 'inherit',
    env,
    detached: passesSignals,
  })
  let stopping = false
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      if (passesSignals && !stopping) child.kill(signal)
      stopping = true
    })
  }

  const [code, signal] = (await once(child, 'exit')) as [number | null, string | null]
  if (code === 0 || stopping) return
  console.error(`The desktop app stopped (${signal ?? `code ${code}`}). For the browser edition, add --web.`)
  process.exitCode = code ?? 1
}
