import { brokenItem, party } from './spine'

const ITEMS = ['Sword', 'Flask']
const INGREDIENTS = ['Iron', 'Flask', 'Resin']
const QUALITIES = ['fair', 'excellent', 'superior', 'masterwork']
const RANKS = ['JJm', 'Jm', 'SJm', 'M', 'CM']
const source = (random) => random.pick([null, 'treasure', 'theft'])
const ingredient = (random) => random.pick([null, ...INGREDIENTS])
const codex = (state, random) => ({ id: random.id(state.codices) })
const tie = (state, random) => ({ character: random.id(state.characters), guild: random.id(state.guilds) })

const recipe = (random) => ({
  item: random.pick(ITEMS),
  quality: random.pick(QUALITIES),
  difficulty: random.int(1, 3),
  ingredients: INGREDIENTS.filter(() => random.chance(0.5)).map((name) => ({ name, quantity: 1 })),
})

/** A job that a codex's holder has the recipe for, and pays for from their own stock. */
function jobFromRecipe(state, random) {
  const { holder, recipes } = state.codices[random.id(state.codices)]
  const { item, quality } = random.pick(recipes) ?? {}
  return {
    ...party(state, random),
    crafter: holder,
    payers: [{ account: holder, share: 1 }],
    activity: 'guild.craft',
    order: { item, aim: quality, priceCp: random.int(1, 500), quantity: random.int(1, 3) },
  }
}

function job(state, random) {
  if (random.chance(0.3)) return jobFromRecipe(state, random)
  const item = random.pick(ITEMS)
  const making = { item, kind: 'weapon', priceCp: random.int(1, 3000), quantity: random.int(1, 7) }
  const [activity, order] = random.pick([
    ['craft', { ...making, aim: random.pick(QUALITIES), until: random.pick(['tried', 'made', 'aim']) }],
    ['craft', { ...making, aim: random.pick(['inferior', 'fair']), asGeneral: random.chance(0.3) }],
    ['train', { rankSought: random.pick(RANKS), trainer: random.chance(0.5) ? random.id(state.characters) : null }],
    ['research', { item, quality: random.pick(QUALITIES), difficulty: random.int(1, 3) }],
    ['forage', { ingredient: ingredient(random) ?? '', trips: random.int(1, 3) }],
    ['repair', { itemId: brokenItem(state, random), withoutRecipe: random.chance(0.7) }],
  ])
  return { ...party(state, random), activity: `guild.${activity}`, order }
}

const action = (state, random) => ({
  ...party(state, random),
  ...random.pick([
    { activity: 'guild.acquire', order: { item: random.pick(ITEMS), quality: random.pick(QUALITIES) } },
    { activity: 'guild.treasure', order: { valueCp: 5000 } },
    { activity: 'rating.rate', order: { itemId: random.id(state.items) } },
    { activity: 'rating.breakCheck', order: { itemId: random.id(state.items), modifier: -40 } },
  ]),
})

export const setUp = (random, state) => [
  { type: 'workshop.save', id: 'w1', record: { owner: 'g1', valueCp: random.pick([0, 100_000]) } },
  {
    type: 'campaign.setHouseRules',
    system: 'guild',
    rules: { research: { days: 1, perDifficultyCp: 200, perExtraDayCp: 100 }, training: { JJm: { weeklyCp: 500 } } },
  },
  ...Object.keys(state.characters).flatMap((id) => {
    const crafts = [{ choices: 4, rank: random.pick(['general', ...RANKS]) }]
    return [
      { type: 'character.save', id, record: { data: { guild: { crafts, guild: random.id(state.guilds) } } } },
      ...INGREDIENTS.map((name) => ({ type: 'stock.set', account: id, ingredient: name, amount: random.int(0, 9) })),
      { type: 'codex.save', record: { name: 'Book', owner: id, recipes: [recipe(random)] } },
    ]
  }),
]

export const weights = { 'project.queue': 7, 'table.act': 2, 'codex.decipher': 3 }

export const generators = {
  'project.queue': job,
  'table.act': action,
  'guild.join': (state, random) => ({ ...tie(state, random), asOutsider: random.chance(0.3) }),
  'guild.leave': (state, random) => ({ ...tie(state, random), losesRank: random.chance(0.5) }),
  'guild.appoint': (state, random) => ({ guild: random.id(state.guilds), master: random.id(state.characters) }),
  'xp.award': (state, random) => ({ character: random.id(state.characters) }),
  'workshop.invest': (state, random) => ({
    id: random.id(state.workshops),
    payer: random.account(state),
    cp: random.int(1, 2000),
  }),
  'stock.move': (state, random) => ({
    from: random.chance(0.6) ? 'outside' : random.account(state),
    to: random.account(state),
    ingredient: ingredient(random),
    amount: random.int(1, 20),
    priceCp: random.int(0, 300),
  }),
  'stock.set': (state, random) => ({
    account: random.account(state),
    ingredient: ingredient(random),
    amount: random.int(0, 900),
  }),
  'codex.save': (state, random) => ({
    record: { name: 'Tome', owner: random.account(state), recipes: [recipe(random)] },
    source: source(random),
  }),
  'codex.saveRecipe': (state, random) => ({
    ...codex(state, random),
    place: random.pick([undefined, 0]),
    recipe: recipe(random),
    source: source(random),
  }),
  'codex.removeRecipe': (state, random) => ({ ...codex(state, random), place: 0 }),
  'codex.copy': (state, random) => ({
    ...codex(state, random),
    into: random.chance(0.7) ? random.id(state.codices) : null,
    name: 'Copy',
    source: source(random),
  }),
  'codex.pass': (state, random) => ({
    ...codex(state, random),
    how: random.pick(['lend', 'return', 'give', 'steal', 'lose']),
    to: random.account(state),
    withKey: random.chance(0.5),
    source: source(random),
  }),
  'codex.cipher': (state, random) => ({ ...codex(state, random), ciphered: random.chance(0.6) }),
  'codex.decipher': (state, random) => {
    const ciphered = random.pick(Object.values(state.codices).filter(({ cipher }) => cipher))
    return ciphered && { id: ciphered.id, reader: random.id(state.characters), by: 'magic', source: source(random) }
  },
  'codex.ward': (state, random) => ({ ...codex(state, random), trap: random.pick(['', 'Fire']), curse: '' }),
}
