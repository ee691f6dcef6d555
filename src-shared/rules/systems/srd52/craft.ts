import { z } from 'zod'
import { incomeShare } from '../../../core/money'
import { line, money, say } from '../../../core/phrase'
import { fractionText } from '../../kits/d20/materials'
import { byPrice, helpersField, toolField, toolNeed, unmet } from '../../kits/fifth/crew'
import { labour, labourOf, MADE, type Labour, type State } from '../../kits/fifth/labour'
import { assistantFields, crowded, worthOf } from '../../kits/fifth/magic-rules'
import type { Activity, Situation } from '../../model/activity'
import { itemFields, itemProduct, itemTitle, unpricedProduct } from '../../model/catalog'
import { rulings, type Rules } from './rules'

type Downtime<Schema extends z.ZodType> = Activity<z.infer<Schema>, Labour, State, Rules>

const POTION = 'Potion of healing'
const isPotion = (item: unknown) => String(item).toLowerCase() === POTION.toLowerCase()

function preparePotion(view: Situation<Rules>, quantity: number) {
  const { days, costCp } = view.rules.healingPotion
  const own = [line('A potion of healing has a time and a cost of its own')]
  return (
    unmet(view, [], toolNeed('herbalism')) ??
    labourOf({
      days,
      quantity,
      materialsCp: costCp,
      finish: MADE,
      reward: [{ kind: 'item', item: { name: POTION, kind: 'consumable', valueCp: worthOf(view.rules, costCp) } }],
      workings: { time: own, materials: own },
    })
  )
}

const craftOrder = z.strictObject({
  ...itemFields,
  tool: toolField,
  ...assistantFields,
  // A potion is brewed alone.
  helpers: helpersField('Assistants', ({ values }) => !isPotion(values.item)),
})

export const craft: Downtime<typeof craftOrder> = {
  ...labour,
  id: 'srd52.craft',
  name: 'Craft an item',
  purpose: 'make',
  product: itemProduct(),
  order: craftOrder,
  title: (order) => itemTitle(order),
  prepare(view, order) {
    const { rules } = view
    if (isPotion(order.item)) return preparePotion(view, order.quantity * order.per)
    const { priceCp, timeLine, work } = byPrice(order, rules.dayCp, rulings.batch)
    return (
      crowded(rules, order) ??
      unmet(view, order.helpers, toolNeed(order.tool)) ??
      labourOf({
        ...work,
        helpers: order.helpers,
        materialsCp: incomeShare(priceCp, rules.materials.numerator, rules.materials.denominator),
        workings: {
          time: [timeLine],
          materials: [line(say`${fractionText(rules.materials)} of ${money(priceCp)}, rounded down`)],
        },
      })
    )
  },
}

const potionOrder = z.strictObject({ quantity: itemFields.quantity })

export const brewPotion: Downtime<typeof potionOrder> = {
  ...labour,
  id: 'srd52.brewPotion',
  name: 'Brew a potion of healing',
  purpose: 'other',
  product: unpricedProduct(() => ({ name: POTION, kind: 'consumable' })),
  order: potionOrder,
  title: ({ quantity }) => itemTitle({ item: POTION, quantity, per: 1 }),
  prepare: (view, { quantity }) => preparePotion(view, quantity),
}
