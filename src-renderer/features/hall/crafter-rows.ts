import { computed } from 'vue'
import type { QueueEntry } from '@shared/campaign/projects'
import { absencesOf, type Absence } from '@shared/campaign/time'
import { standingOrdersIn, whyStandingBy } from '@shared/campaign/trade'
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
  /** With no job, the standing order that they wait on, and why. */
  standingBy: { name: string; why: string; needsGm: boolean } | null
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
  const orders = computed(() => standingOrdersIn(campaign.state))
  function standingBy(id: string) {
    const order = orders.value.get(id)
    return order ? { name: order.name, ...whyStandingBy(campaign.state, order, id) } : null
  }
  return computed(() =>
    characterOptions().map(({ value: id }): CrafterRow => {
      const theirs = campaign.queueEntries.filter(({ team }) => team.includes(id))
      const own = theirs.filter(({ project }) => project.crafter === id)
      const current = theirs.find(({ status }) => AT_WORK.includes(status)) ?? own[0]
      const absence = absencesOf(campaign.state.characters[id]!, campaign.today).find(
        ({ from }) => from <= campaign.today,
      )
      const rest = own.filter((entry) => entry !== current)
      return { id, current, absence, rest, standingBy: current || absence ? null : standingBy(id) }
    }),
  )
}
