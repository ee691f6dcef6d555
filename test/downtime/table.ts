import { loadLibrary, workSearch } from '@shared/campaign/catalog/search'
import { standingOf, standingText } from '@shared/campaign/downtime/standing'
import { OrderSheet, queueCommand } from '@shared/campaign/orders/sheet'
import { systemsOf } from '@shared/campaign/records/state'
import { DAY } from '@shared/core/calendar'
import { usualSystems } from '@shared/rules/games'
import { Game, GP } from '../support/campaign'

/** A new campaign of one game, in which Mira has 1,000 gp, no skills and a ring worth 400 gp. */
export async function newTable(name = '5e') {
  const game = new Game({ systems: usualSystems(name) })
  const mira = game.character('Mira', { data: {}, gp: 1000 })
  const ring = game.add('items', {
    type: 'item.save',
    record: { name: 'Ring of warmth', owner: mira, valueCp: 400 * GP },
  })
  const library = await loadLibrary(systemsOf(game.state))
  const read = (text) =>
    new OrderSheet(game.state, workSearch(game.state, library), game.state.clock.now + 21 * DAY).read([
      { crafter: mira, text },
    ])
  const step = (text) => read(text)[0].steps[0]

  /** Queues an order. A die is a d20's face, or sides and a face. */
  function order(text, ...dice) {
    const id = game.add('projects', queueCommand(read(text)))
    const typed = dice.map((die) => (Array.isArray(die) ? die : [20, die]))
    if (dice.length > 0) game.rig(id, ...typed.map(([sides, die]) => ({ label: 'A die', sides, die })))
    return id
  }
  const held = (state = game.state) => standingOf(state, mira).map(standingText)
  return { game, mira, ring, step, order, held }
}

/** The d100 on which no complication comes. */
export const CALM = [100, 100]

export const roll = (value) => ({ of: 'roll', attempt: 0, place: 0, value })
