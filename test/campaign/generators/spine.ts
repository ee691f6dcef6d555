import { range } from 'es-toolkit'
import { planOf } from '@shared/campaign/records/project'
import { dueRolls, questionOf } from '@shared/campaign/time/rolls'

const skills = (random) => [
  { name: random.pick(['Craft', 'Alchemy']), bonus: random.int(2, 16), tools: random.pick(['artisan', 'masterwork']) },
]

export const brokenItem = (state, random) => random.pick(Object.values(state.items).filter(({ broken }) => broken))?.id

function order(random, state, crafter) {
  const thing = {
    item: random.pick(['Sword', 'Flask']),
    kind: 'weapon',
    priceCp: random.int(1, 9000),
    quantity: random.int(1, 3),
  }
  const helpers = random.ids(state.characters, 2).filter((id) => id !== crafter)
  const making = { ...thing, masterwork: random.chance(0.15), take10: random.chance(0.2) }
  return random.pick([
    {
      activity: 'complexity.craft',
      order: { ...making, complexity: random.pick(['verySimple', 'simple', 'moderate', 'complex']) },
    },
    {
      activity: 'weekly.craft',
      order: { ...making, category: 'gm', dc: random.int(5, 22), daily: random.chance(0.4), helpers },
    },
    { activity: 'complexity.repair', order: { itemId: brokenItem(state, random), complexity: 'simple' } },
    { activity: 'weekly.repair', order: { itemId: random.id(state.items) ?? null, priceCp: 5000, helpers } },
    { activity: 'weekly.practise', order: { weeks: random.int(1, 3), helpers } },
    { activity: 'weekly.assist', order: { days: random.int(1, 5) } },
  ])
}

/** Who does a job, where, and at whose cost. Most draw on the guild's purse, so that crafters compete for it. */
export function party(state, random) {
  const crafter = random.id(state.characters)
  const accounts = new Set([random.chance(0.8) ? random.id(state.guilds) : crafter, ...random.ids(state.characters, 1)])
  return {
    crafter,
    workshop: random.chance(0.5) ? random.id(state.workshops) : null,
    payers: [...accounts].map((account) => ({ account, share: random.int(1, 3) })),
    recipient: random.account(state),
    stopOnFailure: random.chance(0.1),
    capCp: random.chance(0.1) ? random.int(0, 5000) : null,
  }
}

function plan(state, random) {
  const people = party(state, random)
  return { ...people, ...order(random, state, people.crafter) }
}

const pieces = (state, random) => ({ id: random.id(state.items), quantity: 1 })

/** Commands that every random campaign starts with. */
export const setUp = (random) => [
  { type: 'guild.save', record: { name: 'Guild' }, openingCp: 12_000 },
  { type: 'workshop.save', record: { name: 'Forge', stations: 1 } },
  ...['Ana', 'Bo', 'Cy'].map((name) => ({
    type: 'character.save',
    record: { name, rollsOwnDice: random.chance(0.15), data: { d20: { skills: skills(random) } } },
    openingCp: random.int(0, 9000),
  })),
  { type: 'item.save', record: { name: 'Dented helm', owner: 'c1', valueCp: 800, broken: true } },
]

export const weights = { 'project.queue': 8, 'time.advance': 12, 'rolls.enter': 15, 'time.stay': 6, 'money.move': 2 }

export const generators = {
  'campaign.create': () => ({ name: 'Again', systems: ['weekly'], seed: 'x', start: { year: 1, month: 0, day: 1 } }),
  'campaign.rename': (_, random) => ({ name: `Campaign ${random.int(1, 9)}` }),
  'campaign.setSystems': (state) => ({ systems: state.settings.systems.toReversed() }),
  'campaign.setHouseRules': (_, random) => ({ system: 'complexity', rules: { masterworkDc: random.int(0, 6) } }),
  'character.save': (state, random) => ({
    id: random.chance(0.8) ? random.id(state.characters) : undefined,
    record: {
      name: `Name ${random.int(1, 99)}`,
      hoursPerDay: random.pick([4, 8, 8, 12, 24]),
      keptByPlayer: random.chance(0.1),
      rollsOwnDice: random.chance(0.15),
      away: random.chance(0.3) ? [{ from: random.int(0, 30), to: random.int(30, 50) }] : [],
      data: { d20: { skills: skills(random) } },
    },
  }),
  'guild.save': (state, random) => ({ id: random.id(state.guilds), record: { creditCp: random.pick([0, 500]) } }),
  'workshop.save': (state, random) => ({
    id: random.id(state.workshops),
    record: { stations: random.pick([1, 2, null]) },
  }),
  'record.archive': (state, random) => {
    const collection = random.pick(['characters', 'characters', 'guilds', 'workshops', 'codices'])
    const { id, archived } = random.pick(Object.values(state[collection]))
    return { collection, id, archived: !archived && random.chance(0.5) }
  },
  'money.move': (state, random) => ({
    from: random.chance(0.5) ? 'outside' : random.account(state),
    to: [...new Set([random.id(state.guilds), random.account(state)])],
    cp: random.int(1, 9000),
  }),
  'purse.set': (state, random) => ({ account: random.account(state), cp: random.int(0, 9000) }),
  'item.save': (state, random) => ({
    record: { name: 'Heirloom', owner: random.account(state), quantity: 3, valueCp: 1000, broken: true },
  }),
  'item.give': (state, random) => ({ ...pieces(state, random), to: random.account(state) }),
  'item.sell': (state, random) => ({
    ...pieces(state, random),
    priceCp: random.int(0, 3000),
    buyer: random.pick(['outside', random.account(state)]),
  }),
  'item.sellAll': (state, random) => ({ ids: random.ids(state.items, 3), percent: random.int(0, 150) }),
  'item.discard': (state, random) => ({ ...pieces(state, random), fate: 'Lost' }),
  'project.queue': plan,
  'project.moveIn': (state, random) => ({
    ...plan(state, random),
    paidCp: random.int(0, 2000),
    worked: random.int(0, 28_800),
  }),
  'project.edit': (state, random) => {
    const project = state.projects[random.id(state.projects)]
    if (!project) return null
    const order = 'take10' in project.order ? { ...project.order, take10: random.chance(0.5) } : project.order
    return {
      ...planOf(project),
      id: project.id,
      order,
      ...(random.chance(0.5) && { crafter: random.id(state.characters) }),
    }
  },
  'project.reorder': (state, random) => ({ ids: random.ids(state.projects, 4) }),
  'project.pause': (state, random) => {
    const id = random.id(state.projects)
    return { id, paused: !state.projects[id]?.paused }
  },
  'project.cancel': (state, random) => ({ id: random.id(state.projects) }),
  'time.advance': (_, random) => ({
    to: random.chance(0.2) ? 'nextFinish' : { count: random.int(1, 12), unit: random.pick(['hours', 'days', 'days']) },
    haltFor: random.chance(0.5) ? ['dry', 'stall', 'deadline'] : [],
  }),
  'rolls.enter': (state, random) => {
    const rolls = dueRolls(state).map((due) => {
      const { label, sides, roller } = due.request
      const die = () => ({ label, sides, ...(roller && { roller }), die: random.int(1, sides) })
      return { project: due.project.id, question: questionOf(due), dice: range(random.int(1, 4)).map(die) }
    })
    const standIns = Object.fromEntries(
      random.ids(state.characters, 2).map((id) => [id, random.pick(['roll', 'take10'])]),
    )
    return rolls.length > 0 ? { rolls, standIns } : null
  },
  'time.stay': (state) => state.clock.goal && {},
}
