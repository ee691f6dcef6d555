import { openDialog } from '@/composables/dialogs'
import { act } from '@/composables/notices'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'

/** Rulings rest on secrets and on the present, so there are none in the player's view or in the past. */
export const mayRule = () => !useCampaign().playersWatching && useCampaign().viewedSeq === undefined

export const openOverrule = (id: string) => openDialog(import('./OverruleDialog.vue'), { id })
export const openRefresh = (id: string) => openDialog(import('./RefreshDialog.vue'), { id })
/** `from` is the line of the ledger that is wrong. */
export const openCorrection = (id: string, from?: Entry) => openDialog(import('./CorrectionDialog.vue'), { id, from })
export const openActionCorrection = (from: Entry) => openDialog(import('./CorrectionDialog.vue'), { from })
export const openCorrectPayment = (entry: Entry, wasCp: number) =>
  openDialog(import('./CorrectPaymentDialog.vue'), { entry, wasCp })

export async function peekAt(id: string) {
  const commit = await act({ type: 'project.peek', id })
  if (commit) await openDialog(import('./PeekDialog.vue'), { fact: commit.facts[0]! })
}
