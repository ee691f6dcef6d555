import { generators as guild } from './guild'
import { generators as spine } from './spine'
import { generators as systems } from './systems'

const NAMES = ['Wyvern hide', 'Troll blood', 'Star iron', 'Sword']
const DOT = 'data:image/png;base64,iVBORw0KGg'

const peopleIn = (state) => Object.values(state.characters).filter(({ archived }) => !archived)

export const generators = {
  'harvest.record'(state, random) {
    const people = peopleIn(state)
    if (people.length === 0) return null
    return {
      source: 'A wyvern',
      who: random.pick(people).id,
      owner: random.pick(people).id,
      parts: Array.from({ length: random.int(1, 2) }, () => ({
        name: random.pick(NAMES),
        quantity: random.int(1, 4),
        valueCp: random.pick([0, 333, 5000, 100_000]),
        tags: random.chance(0.5) ? ['hide'] : [],
        keepsDays: random.chance(0.4) ? random.int(1, 40) : null,
      })),
      check: random.chance(0.5) ? { dc: random.int(5, 20), bonus: 3, onFailure: random.pick(['lost', 'half']) } : null,
      ...(random.chance(0.3) && { secret: { note: 'Its mate is near' } }),
    }
  },

  'project.queue'(state, random, game) {
    const parts = Object.values(state.items).filter(({ takenFrom }) => takenFrom)
    const plan = parts.length > 0 && random.pick([spine, systems, systems, guild])['project.queue'](state, random, game)
    if (!plan) return null
    const { id: item, name, quantity } = random.pick(parts)
    return { ...plan, madeFrom: [{ item, name, quantity: random.int(1, quantity) }] }
  },

  'item.save'(state, random) {
    const items = Object.values(state.items).filter(({ takenFrom }) => takenFrom)
    if (items.length === 0) return null
    const picture = random.pick([null, `${DOT}AA`, `${DOT}BB`])
    return { id: random.pick(items).id, record: { picture, description: 'Still warm.' } }
  },
}

export const weights = { 'project.queue': 2 }
