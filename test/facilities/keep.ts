import { designsIn } from '@shared/campaign/facilities/designs'
import { offersAt, planAt } from '@shared/campaign/facilities/offers'
import { Game, GP } from '../support/campaign'

export const LONGSWORD = { item: 'Longsword', priceCp: 15 * GP, kind: 'weapon' }

/** Gives a character the workshop Thornkeep, with ways to add its facilities and give them orders. */
export function thornkeepIn(game, owner) {
  const workshop = game.add('workshops', { type: 'workshop.save', record: { name: 'Thornkeep', owner, stations: 1 } })
  const add = (example, more = {}) => {
    const design = designsIn(game.state).find(({ name }) => name === example)
    return game.add('facilities', { type: 'facility.add', workshop, ...design, size: 1, ...more })
  }
  const plan = (id, name, order = {}) => {
    const facility = game.state.facilities[id]
    const offer = offersAt(game.state, facility).find((each) => each.name === name)
    return planAt(game.state, facility, { activity: offer.activity.id, order: { ...offer.order, ...order } })
  }
  const queue = (...given) => game.add('projects', { type: 'project.queue', ...plan(...given) })
  return { workshop, add, plan, queue }
}

export function thornkeep(seed = 'test') {
  const game = new Game({ systems: ['srd52', 'custom'], seed })
  const mira = game.character('Mira', { gp: 2000, level: 5 })
  return { game, mira, ...thornkeepIn(game, mira) }
}
