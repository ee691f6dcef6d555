import { loadLibrary, workSearch } from '@shared/campaign/catalog/search'
import { OrderSheet } from '@shared/campaign/orders/sheet'
import { systemsOf } from '@shared/campaign/records/state'
import { DAY } from '@shared/core/calendar'
import { SYSTEMS } from '@shared/rules/systems'
import { Game, GP } from '../support/campaign'

export const SYSTEMS_OF = {
  '5e': ['srd52', 'srd51', 'custom'],
  pf1: ['weekly', 'enchanting', 'custom'],
  pf2: ['pf2', 'custom'],
  becmi: ['guild', 'custom'],
}

/** Characters and their players. */
export const PARTY = [
  ['Ada Quill', 'Maya'],
  ['Bram Stoutfoot', 'Sam'],
  ['Cyra', 'Priya'],
  ['Wren', 'Tom'],
]

/** Sheets on which a character can make nearly anything. */
export const SHEETS = Object.fromEntries(
  SYSTEMS.flatMap(({ sheets }) => sheets).flatMap(({ key, typical }) => (typical ? [[key, typical]] : [])),
)

/** A campaign of one game, with a party, and a way to read lines for it with three weeks in view. */
export async function tableOf(name, systems = SYSTEMS_OF[name]) {
  const game = new Game({ systems })
  const [ada, bram, cyra, wren] = PARTY.map(([name, player]) =>
    game.character(name, { player, level: 9, gp: 20_000, data: SHEETS }),
  )
  const search = workSearch(game.state, await loadLibrary(systemsOf(game.state)))
  const read = (...rows) => new OrderSheet(game.state, search, game.state.clock.now + 21 * DAY).read(rows)
  const row = (text, crafter = ada) => read({ crafter, text })[0]
  return { game, search, read, row, ada, bram, cyra, wren }
}
