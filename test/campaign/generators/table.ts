import { likeliestAction, tableActivities } from '@shared/campaign/table/choices'
import { party } from './spine'

export const generators = {
  'table.act': (state, random) => {
    const activity = random.pick(tableActivities(state))
    const { itemId } = likeliestAction(state, activity, {}).order
    const named = 'itemId' in activity.order.shape && { itemId: random.chance(0.7) ? itemId : random.id(state.items) }
    const ruled = random.pick([{ figures: { dc: random.int(0, 30) } }, { faces: [1] }])
    const ruling = random.chance(0.2) && { ruling: { ...ruled, reason: 'The GM says so' } }
    return { ...party(state, random), activity: activity.id, order: { ...named }, ...ruling }
  },
  'encounter.end': (state, random) => ({ spared: random.ids(state.items, 1) }),
}

export const weights = { 'table.act': 6, 'encounter.end': 2 }
