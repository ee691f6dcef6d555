// A screen of its own for real Electron on Linux, so that real keys and clicks reach the app and nothing else.
import { execFile, spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { promisify } from 'node:util'

export interface Screen {
  /** Puts a program on this screen. */
  env: Record<string, string>
  xdotool(...args: (string | number)[]): Promise<string>
  close(): void
}

export const canMakeScreen = () =>
  process.platform === 'linux' &&
  ['Xvfb', 'openbox', 'xdotool'].every((name) => spawnSync('which', [name]).status === 0)

/** Starts a program, and waits for it to say that it is ready. */
async function started(command: string, args: string[], env = {}): Promise<{ child: ChildProcess; said: string }> {
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'ignore'] })
  const [said] = (await Promise.race([once(child.stdout, 'data'), once(child, 'exit').then(() => [])])) as Buffer[]
  if (!said) throw new Error(`${command} did not start.`)
  return { child, said: said.toString().trim() }
}

export async function makeScreen(): Promise<Screen> {
  // Without -noreset, the server turns clients away for a moment whenever its last one leaves.
  const server = await started('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1600x1000x24',
    '-noreset',
    '-nolisten',
    'tcp',
  ])
  const env = { DISPLAY: `:${server.said}`, XDG_SESSION_TYPE: 'x11', WAYLAND_DISPLAY: '' }
  const manager = await started('openbox', ['--sm-disable', '--startup', 'echo ready'], env)
  return {
    env,
    async xdotool(...args) {
      const { stdout } = await promisify(execFile)('xdotool', args.map(String), { env: { ...process.env, ...env } })
      return stdout.trim()
    },
    close: () => [manager, server].forEach(({ child }) => child.kill()),
  }
}
