import type { Source } from '@shared/exchange/import/source'
import type { OpenedFile } from '@shared/host'
import { openDialog } from '@/composables/dialogs'
import { notifyFailure } from '@/composables/notices'
import { host } from '@/host'

export type SheetName = 'ledger' | 'ledger for players' | 'items' | 'catalog'

/** With no source, the dialog starts with a box to paste into. */
export const openImport = (source?: Source) => openDialog(import('./ImportDialog.vue'), { source })

export const importAnyFile = async (file: OpenedFile) => (await import('./incoming')).receive(file)

export async function importFromPicker(): Promise<void> {
  const file = await host.openFile('import').catch(notifyFailure)
  if (file) await importAnyFile(file)
}

export const exportSheet = async (name: SheetName) => (await import('./outgoing')).saveSheet(name)
