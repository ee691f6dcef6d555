import { nextTick } from 'vue'
import { groundworkPlan, type Choice } from '@shared/campaign/forecast'
import { inOrder, type Plan, type Project } from '@shared/campaign/records'
import { act, notify } from '@/composables/notices'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

export async function changeForm(plan: Plan, change: Choice['change']) {
  const { workshop } = Object.assign(plan, plain(change))
  // The form moves the workshop along with the crafter, which is not what the advice weighed.
  await nextTick()
  plan.workshop = workshop
}

/** Queues a job to be done just before a project, which may itself not be queued yet. */
export async function queueGroundwork(project: Project, first: NonNullable<Choice['first']>) {
  const campaign = useCampaign()
  if (!(await act({ type: 'project.queue', ...groundworkPlan(project, first) }))) return
  const queue = inOrder(campaign.state.projects).filter(({ crafter }) => crafter === project.crafter)
  const added = queue.pop()!
  const place = queue.findIndex(({ id }) => id === project.id)
  if (place >= 0) await act({ type: 'project.reorder', ids: [added, ...queue.slice(place)].map(({ id }) => id) })
  notify(`Queued first: ${added.title}`)
}
