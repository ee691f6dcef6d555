import { BrowserWindow, type WebContents } from 'electron'
import type { PaperName } from '@shared/host'
import { sandboxed } from './security'
import type { Site } from './services/site'

/** Measuring forces a layout, which is what makes the fonts start to load. */
const FONTS_LOADED = 'document.documentElement.offsetHeight, document.fonts.ready.then(() => true)'

/** Lays a document out in a hidden window, which lives as long as `use` takes. */
function withLaidOut<T>(site: Site, html: string, use: (contents: WebContents) => Promise<T>): Promise<T> {
  return site.withDocument(html, async (url) => {
    const window = new BrowserWindow({ show: false, webPreferences: sandboxed })
    try {
      await window.loadURL(url)
      await window.webContents.executeJavaScript(FONTS_LOADED)
      return await use(window.webContents)
    } finally {
      window.destroy()
    }
  })
}

export const printToPdf = (site: Site, html: string): Promise<Uint8Array> =>
  withLaidOut(site, html, (contents) =>
    contents.printToPDF({
      printBackground: true,
      preferCSSPageSize: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }),
  )

/** Opens the system's print dialog. The page's own `window.print()` would not say when it fails. */
export const printOnPaper = (site: Site, html: string, pageSize: PaperName): Promise<void> =>
  withLaidOut(site, html, async (contents) => {
    const failure = await new Promise<string | null>((resolve) =>
      contents.print({ pageSize, printBackground: true }, (printed, reason) => resolve(printed ? null : reason)),
    )
    if (failure === null || /cancel/i.test(failure)) return
    const hasPrinter = (await contents.getPrintersAsync()).length > 0
    throw new Error(
      hasPrinter
        ? `The system said: ${failure}. Save a PDF, and print that.`
        : 'No printer is set up on this computer. Add one in the system’s settings, or save a PDF.',
    )
  })
