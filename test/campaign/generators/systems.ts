import { EXAMPLES } from '@shared/rules/systems/custom/examples'
import { usualOrder } from './downtime'
import { brokenItem, party } from './spine'

const entry = (random) => ({
  name: random.pick(['Longsword', 'Teapot', 'teapot', 'Anvil']),
  priceCp: random.int(1, 5000),
  per: 1,
  kind: 'gear',
  details: { itemLevel: random.int(0, 2) },
})

const SHEETS = {
  fifth: { tools: ['smith', 'herbalism', 'calligrapher'], arcana: true },
  pf2: { bonus: 6 },
  enchanting: { bonus: 4 },
}

const DICEY = {
  name: 'Dicey',
  makes: true,
  days: '1d3',
  upFront: '1d4 + price / 10',
  daily: '1 sp',
  ends: 'progress',
  total: '20',
  gain: 'result',
  target: '8',
  bands: [
    { name: 'Well', from: 0, risk: 75 },
    { name: 'Badly', from: null, risk: 100 },
  ],
  complications: [{ name: 'A cracked mould' }],
}

function order(state, random, crafter) {
  const thing = { item: 'Sword', priceCp: random.int(1, 6000), quantity: random.int(1, 3) }
  const helpers = random.ids(state.characters, 1).filter((id) => id !== crafter)
  const definition = random.pick(['carousing', 'library', 'shop', 'language'])
  const magic = { ...thing, casterLevel: 5, potionOrScroll: random.chance(0.5), adventuring: random.chance(0.5) }
  return random.pick([
    { activity: 'srd51.craft', order: { ...thing, helpers } },
    { activity: 'srd51.research', order: { days: random.int(1, 9) } },
    {
      activity: random.pick(['srd51.magicItem', 'srd52.magicItem']),
      order: {
        item: 'Ring',
        rarity: 'common',
        market: 'elsewhere',
        helpers,
        ...(random.chance(0.3) && { baseItem: 'Dagger', buyBase: true }),
      },
    },
    random.pick([
      { activity: 'srd51.train', order: { language: 'Elvish' } },
      { activity: 'srd51.profession', order: { days: random.int(1, 9) } },
      { activity: 'srd52.craft', order: { ...thing, tool: 'smith', helpers } },
      { activity: 'srd52.brewPotion', order: { quantity: thing.quantity } },
      {
        activity: random.pick(['srd51.scribeScroll', 'srd52.scribeScroll']),
        order: { spell: 'Light', spellLevel: '1', spellPrepared: true },
      },
    ]),
    {
      activity: random.pick(['srd51.repair', 'srd52.repair', 'pf2.repair']),
      order: { itemId: brokenItem(state, random) },
    },
    { activity: 'pf2.craft', order: { ...thing, extraDays: random.int(0, 9) } },
    { activity: 'pf2.earnIncome', order: { days: random.int(1, 12) } },
    { activity: 'enchanting.enchant', order: magic },
    { activity: 'enchanting.enchant', order: magic },
    { activity: 'custom.pursue', order: { definition, called: definition, helpers } },
    usualOrder(state, random, crafter),
    usualOrder(state, random, crafter),
    { activity: 'custom.make', order: { ...thing, definition: 'Dicey', called: 'Dicey' } },
  ])
}

export const setUp = (_, state) => [
  ...Object.keys(state.characters).map((id) => ({ type: 'character.save', id, record: { data: SHEETS } })),
  { type: 'campaign.setHouseRules', system: 'custom', rules: { activities: [...EXAMPLES, DICEY] } },
]

export const weights = { 'project.queue': 9, 'project.adoptRules': 2 }

export const generators = {
  'project.queue': (state, random) => {
    const people = party(state, random)
    return { ...people, ...order(state, random, people.crafter) }
  },
  'campaign.setHouseRules': (_, random) => ({ system: 'enchanting', rules: { stepSeconds: random.int(1, 20) * 3600 } }),
  'project.adoptRules': (state, random) => ({ ids: random.ids(state.projects, 6) }),
  'catalog.save': (state, random) => ({
    id: random.chance(0.5) ? random.id(state.catalog) : undefined,
    entry: entry(random),
  }),
  'catalog.merge': (_, random) => ({ entries: [entry(random), entry(random)] }),
  'catalog.remove': (state, random) => ({ ids: random.ids(state.catalog, 2) }),
}
