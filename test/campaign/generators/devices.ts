import { party } from './spine'

export const DATA_SHEET = {
  buildDc: 10,
  buildCostCp: 2101,
  partsKitCp: 300,
  rechargeKitCp: 50,
  hitPoints: 6,
  saveDc: 13,
  designDays: 2,
  buildDays: 3,
}

export const GADGETEER = {
  artistic: 9,
  chemical: 9,
  electronic: 9,
  mechanical: 9,
  structural: 9,
  technology: 2,
  wealth: 4,
  inventor: true,
}

const owned = (name, data, more) => ({ type: 'item.save', record: { name, owner: 'c1', data, ...more } })

export const setUp = (random) => [
  ...['c1', 'c2'].map((id) => ({ type: 'character.save', id, record: { data: { modern: GADGETEER } } })),
  owned('Zapper', { prototype: { design: DATA_SHEET, charges: 2, jammed: random.chance(0.4) } }),
  owned('Spent zapper', {
    prototype: { design: DATA_SHEET, charges: 0, researchedBy: ['c1', 'c2'] },
  }),
  owned('Wrecked zapper', { prototype: { design: DATA_SHEET, damage: random.pick([3, 6]) } }, { broken: true }),
  owned('Dynamite', { modern: { explosive: true } }, { quantity: 3 }),
]

const prototypeIn = (state, random) => random.pick(Object.values(state.items).filter(({ data }) => data.prototype))?.id

function order(state, random) {
  const making = {
    item: 'Lock',
    complexity: random.pick(['simple', 'moderate']),
    quantity: random.int(1, 3),
    materialsCp: random.int(0, 500),
    rush: random.chance(0.3),
  }
  const upkeep = random.pick(['recharge', 'repair', 'partsKit', 'research', 'salvage', 'complete'])
  return random.pick([
    { activity: random.pick(['modern.make', 'modern.forge']), order: making },
    { activity: 'modern.repair', order: { itemId: random.id(state.items), take20: random.chance(0.3) } },
    { activity: 'modern.invent', order: { device: 'Ray', points: random.int(1, 8) } },
    { activity: 'prototype.build', order: { gadget: 'Winch', ...DATA_SHEET } },
    ...Array(4).fill({ activity: `prototype.${upkeep}`, order: { itemId: prototypeIn(state, random) } }),
  ])
}

export const weights = { 'project.queue': 7 }

export const generators = {
  'project.queue': (state, random) => ({ ...party(state, random), ...order(state, random) }),
  'table.act': (state, random) => ({
    ...party(state, random),
    activity: random.pick(['prototype.use', 'prototype.use', 'prototype.unjam']),
    order: { itemId: prototypeIn(state, random) },
  }),
  'campaign.setHouseRules': (_, random) => ({ system: 'modern', rules: { usesWealth: random.chance(0.7) } }),
}
