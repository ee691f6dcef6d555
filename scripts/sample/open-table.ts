import { designsIn } from '../../src-shared/campaign/facilities/designs'
import { today } from '../../src-shared/campaign/records/state'
import { GP } from '../../src-shared/core/money'
import { EXAMPLE_EVENTS } from '../../src-shared/rules/kits/facility/events'
import { OUTSIDE } from '../../src-shared/rules/model/world'
import { giveOrders } from './orders'
import { ScriptedCampaign } from './scripted-campaign'

const PLAYERS = [
  {
    name: 'Bram Stoutfoot',
    player: 'Sam',
    level: 5,
    gp: 900,
    abilities: { str: 17, con: 15 },
    tools: ['smith', 'brewer'],
  },
  {
    name: 'Cyra Vell',
    player: 'Priya',
    level: 5,
    gp: 650,
    abilities: { int: 18, dex: 14 },
    tools: ['calligrapher', 'tinker'],
    arcana: true,
  },
  {
    name: 'Elowen Reed',
    player: 'Jo',
    level: 4,
    gp: 240,
    abilities: { wis: 17, con: 14 },
    tools: ['herbalism', 'weaver'],
  },
  {
    name: 'Fenn Ashby',
    player: 'Alex',
    level: 4,
    gp: 180,
    abilities: { dex: 17, wis: 14 },
    tools: ['leatherworker', 'woodcarver'],
  },
  {
    name: 'Ilse Marrow',
    player: 'Maya',
    level: 5,
    gp: 420,
    abilities: { int: 16, con: 14 },
    tools: ['alchemist', 'smith', 'tinker'],
    arcana: true,
  },
  {
    name: 'Jory Quick',
    player: 'Tom',
    level: 3,
    gp: 160,
    abilities: { cha: 17, dex: 15 },
    tools: ['instrument', 'gaming'],
  },
  {
    name: 'Mother Oake',
    player: 'Lee',
    level: 4,
    gp: 300,
    abilities: { wis: 16, str: 14 },
    tools: ['calligrapher', 'herbalism'],
  },
]

function foundTheCompany(game: ScriptedCampaign): void {
  const guild = game.add('guilds', {
    type: 'guild.save',
    record: { name: 'The Lantern Company', notes: 'The common purse. A tenth of all treasure goes into it.' },
    openingCp: 500 * GP,
  })
  game.run({ type: 'crest.set', guild, emblem: 'star', tincture: 'green', motto: 'Home before dark' })
  for (const { gp, tools, arcana = false, ...record } of PLAYERS)
    game.run({ type: 'character.save', record: { ...record, data: { fifth: { tools, arcana } } }, openingCp: gp * GP })
  game.run({
    type: 'character.save',
    record: {
      name: 'Old Nettle',
      kind: 'npc',
      notes: 'The company’s herbalist.',
      secret: { note: 'Knows what is under the barrow, and will not say.' },
      data: { fifth: { tools: ['herbalism'] } },
    },
    openingCp: 12 * GP,
  })

  const weekly = { type: 'recurring.add', every: { count: 1, unit: 'weeks' }, firstOn: 7 } as const
  const everyone = game.ids(...PLAYERS.map(({ name }) => name))
  game.run({
    ...weekly,
    name: 'Modest lifestyle',
    kind: 'lifestyle',
    lifestyle: 'modest',
    from: everyone,
    to: [OUTSIDE],
    cp: GP,
  })
  game.run({ ...weekly, name: 'Nettle’s wages', kind: 'wages', from: [guild], to: game.ids('Old Nettle'), cp: 5 * GP })
  const { activity, order } = game.plan('Old Nettle', 'srd52.craft', { item: 'Potion of healing' })
  game.run({
    type: 'standingOrder.save',
    kind: 'stock',
    crafters: game.ids('Old Nettle'),
    account: guild,
    work: { activity, order },
    keep: 6,
  })
}

/** The company's stronghold, whose staff work while the party is away. */
function takeTheGatehouse(game: ScriptedCampaign): void {
  const record = { name: 'The Gatehouse', owner: game.id('The Lantern'), valueCp: 600 * GP, stations: 2 }
  const workshop = game.add('workshops', { type: 'workshop.save', record })
  for (const [example, people] of [
    ['Smithy', 'Hob and his daughter Tilly'],
    ['Garden', 'Marl, who talks to the bees'],
  ]) {
    const design = designsIn(game.state).find(({ name }) => name === example)!
    game.run({ type: 'facility.add', workshop, ...design, size: 1, people })
  }
  game.run({ type: 'workshop.setTurns', id: workshop, turnDays: 14, secret: { ...EXAMPLE_EVENTS, percent: 25 } })
}

function harvestTheWyvern(game: ScriptedCampaign): void {
  game.run({
    type: 'harvest.record',
    source: 'The wyvern of Crook Fell',
    who: game.id('Fenn'),
    owner: game.id('The Lantern'),
    parts: [
      { name: 'Wyvern hide', quantity: 1, valueCp: 20 * GP, tags: ['hide'] },
      { name: 'Wyvern scale', quantity: 12, valueCp: 2 * GP, tags: ['scale'] },
      { name: 'Wyvern venom', quantity: 2, valueCp: 150 * GP, tags: ['venom'], keepsDays: 30 },
    ],
  })
}

/** Whoever came that evening shares the treasure, after the company's tenth. */
function divide(game: ScriptedCampaign, gp: number, note: string, ...names: string[]): void {
  const shares = game.ids(...names).map((account) => ({ account, share: 1 }))
  const cut = { account: game.id('The Lantern'), percent: 10 }
  game.run({ type: 'income.split', from: OUTSIDE, cp: gp * GP, cut, shares, note })
}

/** The expedition drinks the company's oldest stack of potions. */
function drinkPotions(game: ScriptedCampaign): void {
  const { id, quantity } = Object.values(game.state.items).find(
    ({ owner, name }) => owner === game.id('The Lantern') && name === 'Potion of healing',
  )!
  game.run({ type: 'item.sell', id, quantity, priceCp: 0 })
}

async function downtime(game: ScriptedCampaign, orders: Record<string, string>, absent: string[] = []) {
  await giveOrders(game, 14, orders)
  game.pass(2, 'weeks', absent)
}

/** A 5e game with a changing cast: two weeks of downtime after each expedition, ordered in the players' own words. */
export async function playOpenTable(): Promise<ScriptedCampaign> {
  const game = new ScriptedCampaign({
    name: 'The Lantern Marches',
    game: '5e',
    systems: ['srd52', 'custom'],
    seed: 'lantern',
    start: { year: 1204, month: 3, day: 6 },
  })

  game.beginSession('The last gate', 'Seven strangers sign the company’s book, and rent the gatehouse.')
  foundTheCompany(game)
  takeTheGatehouse(game)
  game.nameDate('Midsummer Market', 5, 24, true)
  await downtime(game, {
    Bram: 'chain mail at the Gatehouse, then a shield',
    Cyra: 'scroll of shield, then scroll of misty step',
    Elowen: '4 healing potions, then have the garden harvest herbs every turn',
    Fenn: 'studded leather, then a longbow',
    Ilse: '2 acid, then alchemist’s fire',
    Jory: 'gamble 25 gp, then work',
    'Mother Oake': 'serve at the temple, then have the smithy make 4 spears',
  })

  game.beginSession('The drowned mill', 'Four went out. The miller was not the worst thing in the millrace.')
  divide(game, 1400, 'The miller’s strongbox', 'Bram', 'Cyra', 'Fenn', 'Mother Oake')
  drinkPotions(game)
  await downtime(
    game,
    {
      Cyra: 'bag of holding',
      Bram: 'longsword, then greataxe',
      Fenn: '40 arrows',
      'Mother Oake': '3 scrolls of cure wounds',
      Jory: 'research the barrow kings',
    },
    ['Elowen'],
  )

  game.beginSession(
    'Wolves at Harrow Ford',
    'The ford is open again, and the reeve is grateful.',
    'The wolves were driven south by something larger.',
  )
  divide(game, 1800, 'The reeve’s bounty', 'Elowen', 'Ilse', 'Jory', 'Bram')
  game.run({
    type: 'standing.give',
    character: game.id('Elowen'),
    thing: 'Favour',
    name: 'The reeve of Harrow Ford',
    count: 1,
    reason: 'Healed his son',
  })
  await downtime(game, {
    Ilse: 'longsword +1 for Bram',
    Elowen: '3 healing potions',
    Jory: 'carouse 2 weeks',
    Cyra: 'scroll of fireball',
    Fenn: 'fight in the pits, then work',
  })

  game.beginSession('The wyvern of Crook Fell', 'It is dead, and so are both mules.')
  divide(game, 3200, 'The wyvern’s hoard', 'Bram', 'Cyra', 'Fenn', 'Ilse', 'Elowen')
  harvestTheWyvern(game)
  drinkPotions(game)
  await downtime(
    game,
    {
      Bram: 'scale mail from the wyvern hide for Fenn, then plate armour at the Gatehouse',
      Fenn: 'learn giant',
      Ilse: 'buy a cloak of protection for up to 500 gp',
      Cyra: 'scroll of counterspell',
      Elowen: '2 healing potions',
      'Mother Oake': 'scroll of lesser restoration',
    },
    ['Jory'],
  )

  game.beginSession(
    'The door in the barrow',
    'The door is found, and left shut. The company means to open it after Midsummer.',
    'Whoever carries the wyvern’s silver key dreams of the door.',
  )
  divide(game, 900, 'Grave goods from the outer barrow', 'Cyra', 'Jory', 'Mother Oake')
  drinkPotions(game)
  const from = today(game.state) + 7
  game.run({ type: 'absence.mark', characters: game.ids('Elowen'), from, to: from + 9 })
  await giveOrders(game, 14, {
    Cyra: 'scroll of fly, then 2 scrolls of shield',
    Elowen: '6 healing potions',
    Ilse: '3 alchemist’s fire, then have the smithy make 2 shields',
    Jory: 'spread rumours about the barrow',
    'Mother Oake': 'scroll of revivify',
  })
  game.pass(2, 'days')
  return game
}
