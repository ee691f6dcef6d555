import { field, type FieldContext } from '../../model/fields'
import { itemOptions } from '../../model/item-work'
import type { Id, Item, World } from '../../model/world'

/** What is worked on: one of the campaign's items, or something in the scene that only has a name. */
export const targetFields = (label: string, fits: (item: Item) => boolean, usualName: string) => ({
  itemId: field.optional(field.pick(label, itemOptions(fits), { blank: 'One that is not listed' })),
  item: field.name('What it is', { default: usualName, when: ({ values }: FieldContext) => !values.itemId }),
})

type Target = { itemId: Id | null; item: string }

export const targetName = ({ itemId, item }: Target, world: World) => world.items[itemId ?? '']?.name ?? item

/** Null for something that is not listed, and undefined for an item that is gone. */
export const listedItem = ({ itemId }: Target, world: World) => (itemId === null ? null : world.items[itemId])
