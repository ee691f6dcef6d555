import { repairByCrafting } from '../../kits/repair-by-crafting'
import { craft } from './craft'
import type { Rules } from './rules'

export const repair = repairByCrafting<Rules>(craft, {
  without: ['aim', 'ownQuality', 'until', 'material'],
  prepare(view, order) {
    const making = craft.prepare(view, craft.order.parse(order))
    // A repair uses no ingredients, so they cannot stand in for its materials.
    return 'job' in making ? { job: { ...making.job, ingredients: [], ingredientsOnly: false } } : making
  },
})
