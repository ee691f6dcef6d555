import type { RequestListener } from 'node:http'
import { siteWithBackups } from '../../../src-main/launcher/backup-site'
import { listen, staticSite } from '../../../src-main/launcher/web-server'
import { launchChromium } from './chromium'
import { built } from './paths'
import type { Platform } from './session'

export interface BrowserOptions {
  /** Lets the service worker install. Off by default, since it fetches the whole app. */
  serviceWorker?: boolean
  /** A folder to serve in place of the built renderer. */
  site?: string
  /** Serves it as `npm run web` does, with backups. By default it is a static site. */
  keepsBackups?: boolean
}

/** The first layer: the built renderer in Chromium. */
export async function browserPlatform(options: BrowserOptions): Promise<Platform> {
  const { site = built('renderer'), serviceWorker, keepsBackups } = options
  let respond = staticSite(site)
  const listener: RequestListener = (request, response) => respond(request, response)
  let server = await listen(listener, 0)
  const { url } = server
  return {
    dispose: () => server.close(),
    async setServing(serving) {
      if (serving) server = await listen(listener, Number(new URL(url).port))
      else await server.close()
    },
    async start(session) {
      if (keepsBackups) respond = siteWithBackups(site, session.profile)
      const { context, page, kill, readClipboard } = await launchChromium(session, serviceWorker)
      await session.watch(context, url)
      await page.goto(url)
      return { page, url, kill, readClipboard, quit: () => context.close() }
    },
  }
}
