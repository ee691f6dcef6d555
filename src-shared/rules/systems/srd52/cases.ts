import { z } from 'zod'
import { caseAdapter } from '../../model/case-adapter'
import { givenCrafters, proficientCrew } from '../../kits/fifth/cases'

const quantity = z.int().default(1)
// A case that names more than two crafters is one where the GM has allowed them.
const allowed = { item: 'Item', moreAssistants: true }

export const cases = {
  'srd52.craft': caseAdapter({
    given: z.strictObject({ priceCp: z.int(), quantity, crafters: givenCrafters }),
    sample: { title: 'Plate armour, by one smith', given: { priceCp: 150_000 } },
    setUp: ({ crafters, ...order }) => proficientCrew({ ...order, ...allowed }, crafters),
  }),
  'srd52.brewPotion': caseAdapter({
    given: z.strictObject({ quantity }),
    sample: { title: 'A potion of healing', given: {} },
    setUp: (order) => proficientCrew(order),
  }),
  'srd52.scribeScroll': caseAdapter({
    given: z.strictObject({ spellLevel: z.int(), componentsCp: z.int().default(0), quantity }),
    sample: { title: 'A scroll of level 3', given: { spellLevel: 3 } },
    setUp: (given) => proficientCrew({ ...given, spell: 'Spell', spellLevel: String(given.spellLevel) }),
  }),
  'srd52.magicItem': caseAdapter({
    given: z.strictObject({
      rarity: z.string(),
      consumable: z.boolean().default(false),
      market: z.string().default('found'),
      baseCp: z.int().default(0),
      quantity,
      crafters: givenCrafters,
    }),
    sample: { title: 'A rare magic item, in a city', given: { rarity: 'rare', market: 'city' } },
    setUp: ({ crafters, ...order }) => proficientCrew({ ...order, ...allowed }, crafters),
  }),
}
