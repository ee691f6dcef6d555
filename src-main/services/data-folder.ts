import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The campaigns live here, so the name is fixed for good. */
export const dataFolderIn = (appData: string, name = 'Guildwright') =>
  resolve(process.env.GUILDWRIGHT_DATA_DIR || join(appData, name))

/** What Electron's `app.getPath('appData')` gives, for the web server, which runs without Electron. */
export function appDataFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env
  if (process.platform === 'win32') return APPDATA || join(homedir(), 'AppData', 'Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return XDG_CONFIG_HOME || join(homedir(), '.config')
}
