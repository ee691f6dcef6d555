import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'

const SETUID = 0o4000

/**
 * Why Chromium's sandbox cannot start here, and what to do about it; or null if it can. On Linux it needs either user
 * namespaces, which Ubuntu 24.04 denies to programs with no AppArmor profile, or a helper that runs as root.
 */
export function sandboxObstacle(binary: string): string | null {
  if (process.platform !== 'linux') return null
  if (process.getuid?.() === 0)
    return 'Chromium’s sandbox cannot run as root. To get it back, start as an ordinary user.'
  const helper = join(dirname(binary), 'chrome-sandbox')
  const stats = statSync(helper, { throwIfNoEntry: false })
  if (stats?.uid === 0 && stats.mode & SETUID) return null
  // The same trial that electron-builder's AppImage makes.
  if (spawnSync('unshare', ['-Ur', 'true']).status === 0) return null
  const quoted = `'${helper.replaceAll("'", `'\\''`)}'`
  return [
    'This system does not let Chromium’s sandbox start, so Guildwright runs without it. To get it back, run:',
    `  sudo chown root:root ${quoted} && sudo chmod 4755 ${quoted}`,
  ].join('\n')
}
