import { computed } from 'vue'
import type { QueueEntry } from '@shared/campaign/projects'
import { absencesOf, type Absence } from '@shared/campaign/time'
import { counted, listed } from '@shared/core/words'
import { characterOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'

export interface CrafterRow {
  id: string
  /** The job that they are at, their own or one that they help with, or else the top of their queue. */
  current: QueueEntry | undefined
  rest: QueueEntry[]
  /** The absence that they are on today. */
  absence: Absence | undefined
}

const AT_WORK = ['working', 'ready', 'needsRoll']

const MOST_NAMED = 5

/** 'Ana, Bo and 3 others' */
export function someNames(ids: string[]): string {
  const others = ids.length - MOST_NAMED
  return listed([
    ...ids.slice(0, MOST_NAMED).map(useCampaign().nameOf),
    ...(others > 0 ? [counted(others, 'other')] : []),
  ])
}

export function useCrafterRows() {
  const campaign = useCampaign()
  return computed(() =>
    characterOptions().map(({ value: id }): CrafterRow => {
      const theirs = campaign.queueEntries.filter(({ team }) => team.includes(id))
      const own = theirs.filter(({ project }) => project.crafter === id)
      const current = theirs.find(({ status }) => AT_WORK.includes(status)) ?? own[0]
      const absence = absencesOf(campaign.state.characters[id]!, campaign.today).find(
        ({ from }) => from <= campaign.today,
      )
      return { id, current, absence, rest: own.filter((entry) => entry !== current) }
    }),
  )
}
