import { z } from 'zod'
import { caseAdapter, caseCharacter, type CaseSetting } from '../../model/case-adapter'
import type { Fields } from '../../model/world'
import { proficiencySheet } from './sheet'

export const givenCrafters = z.int().min(1).max(101).default(1)

/** A case's crafters know all that its job asks for. */
export function proficientCrew(order: Fields, crafters?: number, performance = false): CaseSetting {
  const data = { [proficiencySheet.key]: { tools: ['smith', 'herbalism'], arcana: true, performance } }
  const helpers = Array.from({ length: (crafters ?? 1) - 1 }, (_, index) =>
    caseCharacter({ id: `c${index + 2}`, data }),
  )
  return {
    order: crafters ? { ...order, helpers: helpers.map(({ id }) => id) } : order,
    crafter: caseCharacter({ data }),
    world: { characters: Object.fromEntries(helpers.map((helper) => [helper.id, helper])) },
  }
}

const quantity = z.int().default(1)
// A case that names more than two crafters is one where the GM has allowed them.
export const allowed = { item: 'Item', moreAssistants: true }

export const magicCases = (system: string) => ({
  [`${system}.scribeScroll`]: caseAdapter({
    given: z.strictObject({ spellLevel: z.int(), componentsCp: z.int().default(0), quantity }),
    sample: { title: 'A scroll of level 3', given: { spellLevel: 3 } },
    setUp: (given) => proficientCrew({ ...given, spell: 'Spell', spellLevel: String(given.spellLevel) }),
  }),
  [`${system}.magicItem`]: caseAdapter({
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
})
