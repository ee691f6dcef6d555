import type { Commit } from '@shared/campaign/records'
import { openDialog } from '@/composables/dialogs'
import { notify } from '@/composables/notices'
import { characterOptions } from '@/composables/options'

/** Asks what was taken and, if there was a check, shows what came of it. */
export async function openHarvest(): Promise<void> {
  if (characterOptions().length === 0)
    return void notify('A harvest needs someone to take it', 'Add a character first.')
  const commit = await openDialog<Commit>(import('./HarvestDialog.vue'))
  if (commit?.facts.some(({ rolls }) => rolls)) await openDialog(import('../table/ResultDialog.vue'), { commit })
}
