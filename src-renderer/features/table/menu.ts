import { hasEncounters, nextStepOf } from '@shared/campaign/items'
import { possibleAtTable, tableActivities } from '@shared/campaign/table'
import { defaultsOf } from '@shared/rules/model/fields'
import { orderOnItem } from '@shared/rules/model/item-work'
import { activityById } from '@shared/rules/registry'
import type { Id } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'
import { openEndEncounter, openTableAction } from './open'

type Entry = { label: string; icon: string; disabled?: boolean; onSelect(): void }

/** Every action at the table, for a menu or the command palette. */
export function tableMenu(crafter?: Id): Entry[] {
  const { state } = useCampaign()
  const possible = possibleAtTable(state)
  const actions = tableActivities(state).map(({ id, name }) => ({
    label: name,
    disabled: !possible.some((activity) => activity.id === id),
    icon: 'i-lucide-dices',
    onSelect: () => void openTableAction({ activity: id, crafter }),
  }))
  const ending = { label: 'End encounter', icon: 'i-lucide-flag', onSelect: () => void openEndEncounter() }
  return !crafter && hasEncounters(state) ? [...actions, ending] : actions
}

/** For each item whose next step is taken at the table, that step: 'Use: Spring boots'. */
export function nextStepsAtTable(): Entry[] {
  const { state } = useCampaign()
  return Object.values(state.items).flatMap((item) => {
    const next = nextStepOf(state, item)
    const activity = next && activityById(next.activity)
    if (activity?.place !== 'table') return []
    const order = orderOnItem(activity, item.id)
    const onSelect = () => void openTableAction({ activity: activity.id, order })
    return [
      { label: activity.title({ ...defaultsOf(activity.order), ...order }, state), icon: 'i-lucide-dices', onSelect },
    ]
  })
}
