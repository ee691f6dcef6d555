import { computed } from 'vue'
import { commissionStatus } from '@shared/campaign/commissions'
import type { Commission } from '@shared/campaign/records'
import { useCampaign } from '@/stores/campaign'
import { useOutlook } from '../planner/outlook'

/** Where a commission stands, with its project's odds of meeting the deadline once they are worked out. */
export function useCommissionStatus(commission: () => Commission) {
  const campaign = useCampaign()
  const work = computed(() => campaign.queueEntries.find(({ project }) => project.id === commission().project))
  const { dated: outlook } = useOutlook(
    () => {
      const { deadline, closed } = commission()
      if (!work.value || closed) return null
      return { state: campaign.state, project: { ...work.value.project, deadline } }
    },
    { inBackground: true },
  )
  return computed(() =>
    commissionStatus(campaign.state, commission(), work.value ? { ...work.value, outlook: outlook.value } : null),
  )
}
