import { once } from 'node:events'
import { listen } from '../../../src-main/launcher/web-server'
import { APP_URL } from '../../../src-main/services/site'
import { runBuiltMain } from './built-main'
import { launchChromium } from './chromium'
import { electronDouble, type ElectronDouble } from './electron-double'
import { installPreload, sendToPreload } from './preload-double'
import type { MainProcess, Platform } from './session'
import type { PageLink, WindowDouble } from './window-double'

/**
 * The second layer: the built main and preload over a double of `electron`.
 * Chromium knows no custom scheme, so a loopback server passes its requests to the main's protocol handler.
 */
export async function doublePlatform(report: (problem: string) => void): Promise<Platform> {
  let current: ElectronDouble
  const { url, close } = await listen(async (request, response) => {
    const reply = await current.fetch(APP_URL + request.url?.slice(1))
    const body = Buffer.from(await reply.arrayBuffer())
    response.writeHead(reply.status, [...reply.headers].flat()).end(body)
  }, 0)

  return {
    dispose: close,
    async start(options) {
      const { context, page, kill, readClipboard } = await launchChromium(options)
      await options.watch(context, url)

      const link: PageLink = {
        send: sendToPreload,
        async load(address, preload) {
          const target = preload ? page : await context.newPage()
          const sender = () => ({ url: target.url().replace(url, APP_URL), parent: null })
          if (preload) await installPreload(target, preload, (channel, args) => double.invoke(sender(), channel, args))
          await target.goto(address.replace(APP_URL, url))
          return target
        },
      }
      const double = (current = electronDouble(options.profile, link, report))
      const loaded = once(double.lifecycle, 'loaded')
      const ended = once(double.lifecycle, 'quit').then(() => [])
      runBuiltMain(double.electron, { argv: [], env: { GUILDWRIGHT_DATA_DIR: options.profile } })
      const [window] = (await Promise.race([loaded, ended])) as WindowDouble[]
      if (!window) throw new Error('The main process quit before its window had loaded.')

      return {
        page,
        url,
        readClipboard,
        inMain: async (run, argument) => run(double.electron as unknown as MainProcess, argument),
        async quit() {
          window.close()
          await ended
          await context.close()
        },
        async kill() {
          await kill()
          // This main process shares ours and lives on, so it is told to let go of its files.
          window.webContents.emit('render-process-gone', {}, { reason: 'clean-exit' })
        },
      }
    },
  }
}
