import { pick } from 'es-toolkit'
import { facilityOf, planAgain, type PlanInput, type Project } from '@shared/campaign/records'
import { openDialog } from '@/composables/dialogs'
import { notify } from '@/composables/notices'
import { characterOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { openCharacterDialog } from '../characters/open'
import { openFacilityOrder } from '../facilities/open'

export interface ProjectDialogProps {
  /** The project to edit. */
  id?: string
  /** Values to start a new one with. */
  plan?: Partial<PlanInput>
  underWay?: boolean
  /** Nothing is queued: the dialog closes with its plan and title, for a row of the order sheet. */
  forSheet?: boolean
  /** The key of the draft order that `plan` is from. */
  draft?: number
  /** The commission that a new one is to fill. */
  commission?: string
}

export async function openProjectDialog(props: ProjectDialogProps = {}) {
  const { state } = useCampaign()
  const facility = facilityOf(state, (state.projects[props.id ?? ''] ?? props.plan)?.crafter ?? '')
  if (facility) return openFacilityOrder({ facility: facility.id, ...pick(props, ['id', 'plan', 'forSheet']) })
  if (characterOptions().length === 0) {
    notify('A project needs a crafter', 'Add a character first.')
    if (!(await openCharacterDialog())) return undefined
  }
  return openDialog(import('./ProjectDialog.vue'), props)
}

export const openCancelProject = (id: string) => openDialog(import('./CancelProjectDialog.vue'), { id })

export const openRepeat = (project: Project) => openProjectDialog({ plan: { ...planAgain(project), deadline: null } })
