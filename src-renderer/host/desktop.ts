import type { Host, MenuAction, OpenedFile, PrintedDocument, Saved } from '@shared/host'
import type { Bridge, SavedFile } from '@shared/ipc'
import { nullIfAborted } from './batches'
import { plainLabel, requestsOver } from './requests'

const plainDocument = ({ name, html }: PrintedDocument) => ({ name, html })

export function desktopHost(bridge: Bridge): Host {
  const { ask, fill, opened, backups } = requestsOver(bridge.request)
  const menuHandlers: ((action: MenuAction) => void)[] = []
  const closingHandlers: (() => Promise<void>)[] = []
  let fileHandler: ((file: OpenedFile) => void) | undefined

  const saved = (file: SavedFile | null): Saved | null =>
    file && { name: file.name, showInFolder: () => ask('showSaved', file.handle) }
  let hasTypedWork = () => false

  async function deliverOpenedFiles() {
    if (fileHandler) for (const file of await ask('takeOpenedFiles', undefined)) fileHandler(opened(file))
  }

  async function prepareToClose() {
    const results = await Promise.allSettled(closingHandlers.map(async (handler) => handler()))
    const failure = results.find((result) => result.status === 'rejected')?.reason as Error | undefined
    await ask('readyToClose', { failure: failure?.message ?? null, typedWork: hasTypedWork() })
  }

  bridge.listen((notice) => {
    if (notice.type === 'menu') for (const handler of menuHandlers) handler(notice.action)
    else if (notice.type === 'filesOpened') void deliverOpenedFiles()
    else void prepareToClose()
  })

  return {
    edition: 'desktop',
    can: { savePdf: true },
    async saveFile({ name, kind }, chunks, signal) {
      const handle = await ask('beginSave', { name, kind })
      return handle ? saved(await nullIfAborted(fill(handle, chunks, signal), signal)) : null
    },
    async openFile(kind) {
      const file = await ask('chooseFile', kind)
      return file && opened(file)
    },
    makePdf: async (document) => saved(await ask('savePdf', plainDocument(document))),
    makePdfs: async (documents) =>
      documents.length ? saved(await ask('savePdfs', documents.map(plainDocument))) : null,
    print: ({ html }, paper) => ask('print', { html, paper }),
    backups: {
      ...backups,
      chooseFolder: () => ask('chooseBackupFolder', undefined),
      showInFolder: ({ id }) => ask('showBackup', id),
    },
    onMenu: (handler) => void menuHandlers.push(handler),
    setMenu: ({ recent, enabled, playersWatching }) =>
      void ask('setMenu', { recent: recent.map(plainLabel), enabled: [...enabled], playersWatching }),
    onFileOpened(handler) {
      fileHandler = handler
      void deliverOpenedFiles()
    },
    askBeforeClosing: (when) => void (hasTypedWork = when),
    onClosing: (handler) => void closingHandlers.push(handler),
  }
}
