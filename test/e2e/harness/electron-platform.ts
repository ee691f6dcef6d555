import { _electron } from '@playwright/test'
import { electronBinary } from '../../../src-main/launcher/electron-binary'
import { APP_URL } from '../../../src-main/services/site'
import { killTree } from './chromium'
import { projectFolder } from './paths'
import { canMakeScreen, makeScreen } from './screen'
import type { InMain, Platform } from './session'

/** The third layer: real Electron. */
export async function electronPlatform(): Promise<Platform> {
  const screen = canMakeScreen() ? await makeScreen() : undefined
  return {
    dispose: async () => screen?.close(),
    async start({ profile, display, watch }) {
      const electron = await _electron.launch({
        executablePath: electronBinary(projectFolder),
        // A screen of our own has no graphics card, and looking for one costs each launch several processes.
        args: [projectFolder, ...(screen ? ['--disable-gpu'] : [])],
        env: { ...(process.env as Record<string, string>), ...screen?.env, GUILDWRIGHT_DATA_DIR: profile },
      })
      await watch(electron.context(), APP_URL)
      const page = await electron.firstWindow()
      await page.setViewportSize(display.viewport)
      await page.emulateMedia({ colorScheme: display.colorScheme, reducedMotion: display.reducedMotion })
      // The first load began before anything watched it.
      await page.waitForURL(`${APP_URL}**`)
      await page.reload()
      const { pid } = electron.process()
      if (!pid) throw new Error('Electron did not give its process id.')
      return {
        page,
        url: APP_URL,
        screen,
        readClipboard: () => electron.evaluate(({ clipboard }) => clipboard.readText()),
        inMain: electron.evaluate.bind(electron) as InMain,
        quit: () => electron.close(),
        kill: () => killTree(pid, electron.context()),
      }
    },
  }
}
