import type { PlanInput } from '@shared/campaign/records'
import { openDialog } from '@/composables/dialogs'

export interface FacilityOrderProps {
  facility: string
  /** The project to edit. */
  id?: string | undefined
  /** The standing order to edit. */
  standingOrder?: string
  /** Values to start a new one with. */
  plan?: Partial<PlanInput> | undefined
  /** Nothing is queued: the dialog closes with its plan and title, for a row of the order sheet. */
  forSheet?: boolean | undefined
}

export const openFacilityOrder = (props: FacilityOrderProps) => openDialog(import('./FacilityOrderDialog.vue'), props)
export const openFacilityDialog = (workshop: string, id?: string) =>
  openDialog(import('./FacilityDialog.vue'), { workshop, id })
export const openTurnsDialog = (workshop: string) => openDialog(import('./TurnsDialog.vue'), { workshop })
