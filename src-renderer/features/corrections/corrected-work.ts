import { computed, type ComputedRef } from 'vue'
import {
  actionAsProject,
  proposeActionCorrection,
  proposeCorrection,
  termsOf,
  type Fix,
  type Part,
  type Proposal,
  type Reason,
} from '@shared/campaign/corrections'
import type { Project } from '@shared/campaign/records'
import type { Roll } from '@shared/core/dice'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { useCorrectedLine, useProjectHistory } from './history'

/** `corrects` is the key of the ledger's line that is wrong. */
type Answer = { fix: Fix; waived: Part[]; corrects?: string }

/** A project or an action at the table, as the correction form needs it. Null until its history has been read. */
export type CorrectedWork = ComputedRef<{
  project: Project | null
  /** The dice and the ledger's line of each attempt that has ended. */
  dice: Roll[][]
  attempts: Entry[]
  propose(answer: Answer): Proposal
  enter(answer: Answer, reason: Reason): Promise<unknown>
} | null>

export function useCorrectedProject(id: string): CorrectedWork {
  const campaign = useCampaign()
  const past = useProjectHistory(id)
  return computed(() => {
    if (!past.value) return null
    const { history, attempts } = past.value
    return {
      project: campaign.state.projects[id] ?? history.closed,
      dice: history.dice,
      attempts,
      propose: (answer) => proposeCorrection(campaign.state, { id, history, ...answer }),
      enter: (answer, reason) => campaign.run({ type: 'project.correct', id, history, ...answer, ...reason }),
    }
  })
}

export function useCorrectedAction(entry: Entry): CorrectedWork {
  const campaign = useCampaign()
  const recorded = useCorrectedLine(entry)
  return computed(() => {
    const line = recorded.value
    const terms = line && termsOf(line)
    if (!line || !terms) return null
    return {
      project: actionAsProject(terms, entry.fact.subject ?? ''),
      dice: [terms.dice],
      attempts: [entry],
      propose: ({ fix, waived }) => proposeActionCorrection(campaign.state, { line, fix, waived }),
      enter: ({ fix, waived }, reason) => campaign.run({ type: 'action.correct', line, fix, waived, ...reason }),
    }
  })
}
