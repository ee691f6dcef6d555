import { loadLibrary, workSearch } from '@shared/campaign/catalog/search'
import { OrderSheet } from '@shared/campaign/orders/sheet'
import { systemsOf } from '@shared/campaign/records/state'
import { DAY } from '@shared/core/calendar'
import { SYSTEMS } from '@shared/rules/systems'
import { Game } from '../support/campaign'

const SYSTEMS_OF = {
  '5e': ['srd52', 'srd51', 'custom'],
  PF1: ['weekly', 'complexity', 'enchanting', 'custom'],
  PF2: ['pf2', 'custom'],
  BECMI: ['guild', 'custom'],
}

/** Characters and their players. */
const PARTY = [
  ['Ada Quill', 'Maya'],
  ['Bram Stoutfoot', 'Sam'],
  ['Cyra', 'Priya'],
  ['Wren', 'Tom'],
  ['Dorn', 'Lee'],
  ['Elowen', 'Jo'],
  ['Fenn', 'Alex'],
  ['Garrick', 'Nico'],
]

/** A campaign of one game, with a party who can make nearly anything. */
export function partyOf(name, { systems = SYSTEMS_OF[name], size = PARTY.length } = {}) {
  const game = new Game({ systems })
  const sheets = SYSTEMS.filter(({ id }) => systems.includes(id)).flatMap((system) => system.sheets)
  const data = Object.fromEntries(sheets.flatMap(({ key, typical }) => (typical ? [[key, typical]] : [])))
  const [ada, bram, cyra, wren] = PARTY.slice(0, size).map(([name, player]) =>
    game.character(name, { player, level: 9, gp: 20_000, data }),
  )
  return { game, ada, bram, cyra, wren }
}

/** A party of four, and ways to read their orders with three weeks in view. */
export async function tableOf(name, systems?) {
  const party = partyOf(name, { systems, size: 4 })
  const { game } = party
  const library = await loadLibrary(systemsOf(game.state))
  const search = workSearch(game.state, library)
  const read = (...rows) => new OrderSheet(game.state, search, game.state.clock.now + 21 * DAY).read(rows)
  const row = (text, crafter = party.ada) => read({ crafter, text })[0]
  return { ...party, search, read, row }
}
