import { joined, named } from '../../../core/phrase'
import { counted } from '../../../core/words'
import type { ItemSheetUses, ItemStatus } from '../../model/sheet-uses'
import { balanceOf, ingredientAsset } from '../../model/world'
import { CONDITIONS, type Rules } from './rules'
import { PARTS_KIT, prototypeOf, type Prototype } from './sheets'

function nextStep({ condition, charges }: Prototype, hasKits: boolean): NonNullable<ItemStatus['next']> {
  if (condition === 'broken' && !hasKits)
    return { activity: 'prototype.partsKit', why: 'It is broken, and its owner has no parts kit for the repair.' }
  if (condition === 'broken') return { activity: 'prototype.repair', why: 'It is broken.' }
  if (condition === 'jammed') return { activity: 'prototype.unjam', why: 'It is jammed.' }
  if (charges === 0) return { activity: 'prototype.recharge', why: 'It has no charge.' }
  return { activity: 'prototype.use', why: 'It is ready.' }
}

export const itemStatus: NonNullable<ItemSheetUses<Rules>['status']> = ({ world, rules }, item) => {
  const prototype = prototypeOf(item)
  if (!prototype || prototype.completed) return null
  const { condition, charges, hitPoints, design, researchedBy } = prototype
  const kits = balanceOf(world, item.owner, ingredientAsset(PARTS_KIT))
  const badges: ItemStatus['badges'] = []
  if (condition === 'jammed') badges.push({ text: 'Jammed', tone: 'warning' })
  if (condition === 'broken') badges.push({ text: 'Broken', tone: 'error' })
  if (condition === 'sound')
    badges.push(
      charges > 0 ? { text: counted(charges, 'charge'), tone: 'success' } : { text: 'No charge', tone: 'neutral' },
    )
  return {
    badges,
    readings: [
      { label: 'Charges', value: String(charges) },
      { label: 'Hit points', value: `${hitPoints} of ${design.hitPoints}` },
      { label: 'Condition', value: CONDITIONS[condition] },
      { label: 'Owner’s parts kits', value: String(kits) },
      ...(researchedBy.length > 0 ? [{ label: 'Researched by', value: joined(researchedBy.map(named), ', ') }] : []),
    ],
    next: nextStep(prototype, kits >= rules.repairKits),
  }
}
