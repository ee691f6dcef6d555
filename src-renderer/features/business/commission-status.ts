import { computed } from 'vue'
import { commissionStatus } from '@shared/campaign/commissions'
import type { Commission } from '@shared/campaign/records'
import { useCampaign } from '@/stores/campaign'
import { useOutlooks } from '../planner/outlook'

/** Tells where each of some commissions stands, with its project's odds of meeting the deadline once they are worked out. */
export function useCommissionStatuses(commissions: () => readonly Commission[]) {
  const campaign = useCampaign()
  const workFor = ({ project: id, closed }: Commission) =>
    closed ? undefined : campaign.queueEntries.find(({ project }) => project.id === id)
  const { outlooks } = useOutlooks(() => ({
    state: campaign.state,
    projects: new Map(
      commissions().flatMap((commission) => {
        const work = workFor(commission)
        return work ? [[commission.id, { ...work.project, deadline: commission.deadline }]] : []
      }),
    ),
  }))
  return (commission: Commission) => {
    const work = workFor(commission)
    const outlook = outlooks.value.get(commission.id) ?? null
    return commissionStatus(campaign.state, commission, work ? { ...work, outlook } : null)
  }
}

export function useCommissionStatus(commission: () => Commission) {
  const statusOf = useCommissionStatuses(() => [commission()])
  return computed(() => statusOf(commission()))
}
