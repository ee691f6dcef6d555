import { loadLibrary, workSearch } from '@shared/campaign/catalog/search'
import { standingOf, standingText } from '@shared/campaign/downtime/standing'
import { ownRulesIn } from '@shared/campaign/downtime/usual-downtime'
import { OrderSheet, queueCommand } from '@shared/campaign/orders/sheet'
import { systemsOf } from '@shared/campaign/records/state'
import { DAY } from '@shared/core/calendar'
import { usualSystems } from '@shared/rules/games'
import { findRow } from '@shared/rules/model/fields'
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

  /** Queues an order, with the faces of its checks and of its chances of a complication. */
  function order(text, ...dice) {
    const id = game.add('projects', queueCommand(read(text)))
    const { name, skill } = findRow(ownRulesIn(game.state).activities, game.state.projects[id].order.definition)
    const check = (die) => ({ label: `${skill ?? name} check`, sides: 20, die })
    if (dice.length > 0) game.rig(id, ...dice.map((die) => (die === CALM ? die : check(die))))
    return id
  }
  const held = (state = game.state) => standingOf(state, mira).map(standingText)
  return { game, mira, ring, step, order, held }
}

/** The d100 on which no complication comes. */
export const CALM = { label: 'Chance of a complication', sides: 100, die: 100 }

export const roll = (value) => ({ of: 'roll', attempt: 0, place: 0, value })
