import type { ItemOffer } from '@shared/campaign/items'
import type { Commit } from '@shared/campaign/records'
import { orderOnItem } from '@shared/rules/model/item-work'
import type { Fields, Id } from '@shared/rules/model/world'
import { openDialog } from '@/composables/dialogs'
import { openProjectDialog } from '../projects/open'

export interface TableAction {
  activity?: string
  crafter?: Id | null
  order?: Fields
}

/** Asks for an action at the table, then shows what came of it. Whatever is left out is guessed. */
export async function openTableAction(action: TableAction = {}): Promise<void> {
  const commit = await openDialog<Commit>(import('./ActionDialog.vue'), action)
  if (commit) await openDialog(import('./ResultDialog.vue'), { commit })
}

export const openEndEncounter = () => openDialog(import('./EncounterDialog.vue'))

/** Starts something on an item: on the spot, or as a project if it takes time. */
export function openOffer({ activity, crafter }: ItemOffer, itemId: Id): void {
  const action = { activity: activity.id, order: orderOnItem(activity, itemId), ...(crafter && { crafter }) }
  void (activity.place === 'table' ? openTableAction(action) : openProjectDialog({ plan: action }))
}
