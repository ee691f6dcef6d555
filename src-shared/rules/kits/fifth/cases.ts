import { z } from 'zod'
import { caseCharacter, type CaseSetting } from '../../model/case-adapter'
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
