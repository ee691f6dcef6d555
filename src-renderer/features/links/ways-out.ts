import type { Obstacle } from '@shared/campaign/links'
import type { PlanInput } from '@shared/campaign/records'
import { act } from '@/composables/notices'
import { openCancelCommission, openCommission, openRecurring } from '@/features/business/open'
import { openCancelProject, openProjectDialog } from '@/features/projects/open'
import { openPolicy, openStandingOrder } from '@/features/standing/open'

/** A button that may clear an obstacle. It resolves with nothing if the GM backs out. */
type WayOut = { label: string; take(obstacle: Obstacle): Promise<unknown> }

/** A collection that is not here is offered its page. */
export const WAYS_OUT: Partial<Record<Obstacle['collection'], WayOut[]>> = {
  projects: [
    { label: 'Edit project', take: ({ id }) => openProjectDialog({ id }) },
    { label: 'Cancel project', take: ({ id }) => openCancelProject(id) },
  ],
  drafts: [
    { label: 'Edit draft', take: ({ id, value }) => openProjectDialog({ draft: +id, plan: value.plan as PlanInput }) },
    { label: 'Discard draft', take: ({ id }) => act({ type: 'draft.discard', key: +id }) },
  ],
  commissions: [
    { label: 'Edit commission', take: ({ id }) => openCommission(id) },
    { label: 'Cancel commission', take: ({ id }) => openCancelCommission(id) },
  ],
  standingOrders: [
    { label: 'Edit standing order', take: ({ id }) => openStandingOrder({ id }) },
    { label: 'End standing order', take: ({ id }) => act({ type: 'standingOrder.remove', id }) },
  ],
  facilities: [
    {
      label: 'Archive facility',
      take: ({ id }) => act({ type: 'record.archive', collection: 'facilities', id, archived: true }),
    },
  ],
  policies: [{ label: 'Change policy', take: ({ value }) => openPolicy(value.account as string) }],
  recurring: [
    { label: 'Edit charge', take: ({ id }) => openRecurring(id) },
    { label: 'Stop charge', take: ({ id }) => act({ type: 'recurring.stop', id, stopped: true }) },
  ],
}
