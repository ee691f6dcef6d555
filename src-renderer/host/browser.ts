import type { Host } from '@shared/host'
import { inBatches, nullIfAborted } from './batches'
import { download, fromBrowserFile, pickFile } from './browser-files'
import { print } from './browser-print'
import { servedBackups } from './served-backups'

/** How Chromium hands files to an installed web app. It holds them until there is a consumer. */
interface LaunchQueue {
  setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void
}

/** A browser has no native menu. */
const notInBrowsers = () => {}

/** Caches the app for use with no server, once it has had time to start. */
function keepForOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return
  addEventListener('load', () => {
    // Some private windows refuse. The app works there all the same, while its server does.
    navigator.serviceWorker.register('./service-worker.js').catch(console.warn)
  })
}

export function browserHost(): Host {
  keepForOffline()
  return {
    edition: 'browser',
    can: { savePdf: false },
    saveFile: ({ name, kind }, chunks, signal) =>
      nullIfAborted(download(name, kind, inBatches(chunks, signal)), signal),
    openFile: pickFile,
    // The print dialog does not tell the page whether anything was saved.
    makePdf: (document) => print(document).then(() => null),
    makePdfs: () => Promise.reject(new Error('Only the desktop app can save several PDFs at once.')),
    print,
    backups: servedBackups(),
    onMenu: notInBrowsers,
    setMenu: notInBrowsers,
    askBeforeClosing: (hasTypedWork) =>
      addEventListener('beforeunload', (event) => void (hasTypedWork() && event.preventDefault())),
    onClosing(handler) {
      document.addEventListener('visibilitychange', () => {
        if (document.hidden) handler().catch(console.warn)
      })
    },
    onFileOpened(handler) {
      const { launchQueue } = globalThis as { launchQueue?: LaunchQueue }
      launchQueue?.setConsumer(async ({ files }) => {
        for (const file of files) handler(fromBrowserFile(await file.getFile()))
      })
    },
  }
}
