import { EventEmitter } from 'node:events'
import type { Page } from '@playwright/test'
import type * as Electron from 'electron'

/** How a doubled window gets at Chromium. */
export interface PageLink {
  /** Loads the URL in a page. Only the main window has a preload. */
  load(url: string, preload: string | undefined): Promise<Page>
  send(page: Page, channel: string, args: unknown[]): void
}

export interface WindowDouble {
  webContents: EventEmitter
  close(): void
}

/** A `BrowserWindow` that is a page of Chromium. */
export function windowClass(link: PageLink, app: EventEmitter, lifecycle: EventEmitter) {
  const windows = new Set<WindowDouble>()
  return class BrowserWindow extends EventEmitter implements WindowDouble {
    static getAllWindows = () => [...windows]
    #page: Page | undefined
    #destroyed = false
    readonly #preload: string | undefined

    readonly webContents = Object.assign(new EventEmitter(), {
      setWindowOpenHandler: () => {},
      isCrashed: () => false,
      send: (channel, ...args) => this.#page && link.send(this.#page, channel, structuredClone(args)),
      executeJavaScript: (code) => this.#loaded().evaluate(code),
      printToPDF: (options) =>
        this.#loaded().pdf({
          printBackground: options.printBackground,
          preferCSSPageSize: options.preferCSSPageSize,
          tagged: options.generateTaggedPDF,
          outline: options.generateDocumentOutline,
        }),
    } satisfies Partial<Electron.WebContents>)

    constructor({ webPreferences }: Electron.BrowserWindowConstructorOptions) {
      super()
      if (!webPreferences?.sandbox || !webPreferences.contextIsolation) throw new Error('A window is not sandboxed.')
      this.#preload = webPreferences.preload
      windows.add(this)
      app.emit('web-contents-created', {}, this.webContents)
    }

    loadURL: Electron.BrowserWindow['loadURL'] = async (url) => {
      this.#page = await link.load(url, this.#preload)
      if (this.#preload) lifecycle.emit('loaded', this)
    }

    isDestroyed = () => this.#destroyed
    isMinimized = () => false
    focus = () => {}

    close(): void {
      let prevented = false
      this.emit('close', { preventDefault: () => (prevented = true) })
      if (!prevented) this.destroy()
    }

    destroy(): void {
      this.#destroyed = true
      windows.delete(this)
      // The main window's page goes with the browser.
      if (!this.#preload) this.#page?.close().catch(() => {})
      this.emit('closed')
    }

    #loaded(): Page {
      if (!this.#page) throw new Error('The window has loaded nothing.')
      return this.#page
    }
  }
}
