import { lacksUsualDowntime } from '@shared/campaign/downtime/usual-downtime'
import { EXAMPLES, orderFor, activityIdOf } from '@shared/rules/systems/custom'

const THINGS = ['Favour', 'Contact', 'Renown']
const NAMES = ['Captain Orla', 'captain orla', 'The temple', '']

function held(state, random) {
  const all = Object.values(state.characters).flatMap(({ id, standing = [] }) =>
    standing.map(({ thing, name }) => ({ character: id, thing, name })),
  )
  return all.length > 0 ? random.pick(all) : null
}

/** An order for any of the activities that a new campaign has. */
export function usualOrder(state, random, crafter) {
  const example = random.pick([...EXAMPLES, ...EXAMPLES.filter(({ aim }) => aim !== 'other')])
  const owned = Object.values(state.items).filter(({ owner }) => owner === crafter)
  const limitCp = random.chance(0.3) ? random.int(1, 3000) : null
  const more = {
    other: example.stake ? { stakeCp: random.int(1, 3000) } : {},
    tool: { tool: random.pick(['mason', 'thief']) },
    language: { language: random.pick(['Elvish', 'Giant']) },
    buy: { item: 'Ring', priceCp: random.int(1, 3000), pieces: random.int(1, 2), limitCp },
    sell: { itemId: owned.length > 0 ? random.pick(owned).id : 'i1', limitCp },
  }[example.aim]
  const option = example.options.length > 0 ? random.pick(example.options).name : null
  return { activity: activityIdOf(example), order: { ...orderFor(example), option, ...more } }
}

const gift = (state, random) => ({
  character: random.id(state.characters),
  thing: random.pick(THINGS),
  name: random.pick(NAMES),
  count: random.int(1, 3),
})

/** A week that is sure to win new friends. */
function carousing(state, random) {
  const crafter = random.id(state.characters)
  const order = { ...orderFor(EXAMPLES[0]), bonus: 30 }
  const payers = [{ account: 'outside', share: 1 }]
  return [
    { type: 'project.queue', crafter, recipient: crafter, payers, activity: 'custom.pursue', order },
    { type: 'time.advance', to: { count: 30, unit: 'days' } },
  ]
}

export const generators = {
  'standing.give': gift,
  'standing.spend': (state, random) => {
    const one = held(state, random)
    return one && { ...one, count: random.int(1, 2), reason: random.pick(['', 'A berth on a ship']) }
  },
  'standing.name': (state, random) => {
    const one = held(state, random)
    return one && { ...one, to: random.pick(NAMES), ...(random.chance(0.5) && { secret: { note: 'A spy' } }) }
  },
  'standing.leaveUnnamed': (state) => {
    const one = Object.values(state.characters).find(({ standing }) => standing?.some(({ name }) => name === null))
    return one ? { character: one.id } : null
  },
  'downtime.addUsual': (state) => (lacksUsualDowntime(state) ? {} : null),
}

const given = (state, random) => [{ type: 'standing.give', ...gift(state, random) }]

export const leadUps = {
  'standing.spend': given,
  'standing.name': given,
  'standing.leaveUnnamed': carousing,
  'downtime.addUsual': (state) => {
    const rules = state.settings.houseRules.custom ?? {}
    const activities = (rules.activities ?? EXAMPLES).filter(({ key }) => key !== 'recovering')
    return [{ type: 'campaign.setHouseRules', system: 'custom', rules: { ...rules, activities } }]
  },
}
