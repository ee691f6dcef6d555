import { z } from 'zod'
import { itemFields } from '../../model/catalog'
import { take10Field } from '../../kits/d20/skill'
import { field, type FieldContext } from '../../model/fields'
import { itemOptions } from '../../model/item-work'
import { readSheet } from '../../model/system'
import type { Fields, Item } from '../../model/world'
import { magicSheet } from './sheets'

export const ENCHANT = 'enchanting.enchant'
const ARMS: unknown[] = ['weapon', 'doubleWeapon', 'ammunition', 'armour', 'shield']
const FINE_WORK = ['masterwork', 'superior']
export const isFineWork = ({ traits }: Pick<Item, 'traits'>) =>
  traits.some((trait) => FINE_WORK.includes(trait.toLowerCase()))

/** Weapons and armour, and anything that is being improved, are made from another item. */
export const needsBase = ({ kind, improves, itemId }: Fields) =>
  ARMS.includes(kind) || improves === true || Boolean(itemId)
export const isMagic = (item: Item) => readSheet(magicSheet, item).basePriceCp > 0
export const fitsMagic = (item: Item) => !item.broken && (isMagic(item) || isFineWork(item))

const notChosen = ({ values }: FieldContext) => needsBase(values) && !values.itemId

export const orderSchema = z.strictObject({
  item: itemFields.item,
  priceCp: field.money('Base price', { positive: true, help: 'Of the magic alone, without the masterwork item.' }),
  quantity: itemFields.quantity,
  per: itemFields.per,
  kind: itemFields.kind,
  casterLevel: field.number('Caster level', 1, 100),
  potionOrScroll: field.flag('Potion or scroll', { when: ({ values }) => !needsBase(values) }),
  missing: field.number('Missing prerequisites', 0, 20, { default: 0 }),
  componentsCp: field.money('Costly components', { default: 0, rare: true }),
  improves: field.flag('Improves a magic item'),
  itemId: field.optional(
    field.pick('Made from', itemOptions(fitsMagic), {
      blank: 'Their own, or one queued',
      when: ({ values }) => needsBase(values),
    }),
  ),
  unlisted: field.flag('The base item is kept on paper', { help: 'Nothing here is used up.', when: notChosen }),
  baseItem: field.optional(
    field.name('Name of the base item', {
      blank: 'As the new one, less its bonus',
      when: (context) => notChosen(context) && !context.values.unlisted,
    }),
  ),
  baseCp: field.money('Price of a masterwork one, if they have none', {
    default: 0,
    help: 'With a price, it is bought. Otherwise they must have one.',
    when: (context) => notChosen(context) && !context.values.unlisted,
  }),
  presentCp: field.money('Its present base price', {
    default: 0,
    when: (context) => notChosen(context) && Boolean(context.values.unlisted && context.values.improves),
  }),
  hurry: field.flag('Hurry', { tactic: 'setup', help: 'Faster, at a higher DC.' }),
  take10: take10Field,
  adventuring: field.flag('Works on it while away', {
    tactic: 'perAttempt',
    help: 'A few hours on each day of adventuring.',
  }),
})
export type Order = z.infer<typeof orderSchema>
