import { today } from '../../src-shared/campaign/records/state'
import { GP, SP } from '../../src-shared/core/money'
import { OUTSIDE, type Fields, type Id } from '../../src-shared/rules/model/world'
import { ScriptedCampaign } from './scripted-campaign'

const MEMBERS = [
  { name: 'Hesper Groat', level: 14, int: 16, craft: { name: 'Weaponsmithing', choices: 4, rank: 'CM' }, gp: 900 },
  {
    name: 'Oda Flint',
    player: 'Jo',
    level: 10,
    int: 15,
    craft: { name: 'Weaponsmithing', choices: 2, rank: 'Jm' },
    gp: 7500,
  },
  {
    name: 'Durgan Slate',
    player: 'Sam',
    level: 7,
    int: 13,
    craft: { name: 'Weaponsmithing', choices: 1, rank: 'JJm' },
    gp: 2400,
  },
  { name: 'Maud Tinsley', level: 8, int: 14, craft: { name: 'Armoursmithing', choices: 2, rank: 'SJm' }, gp: 220 },
  { name: 'Corin Bell', level: 5, int: 13, craft: { name: 'Armoursmithing', choices: 1, rank: 'Jm' }, gp: 90 },
  { name: 'Yeva Stroud', level: 4, int: 14, craft: { name: 'Armoursmithing', choices: 1, rank: 'JJm' }, gp: 60 },
  { name: 'Tam Ferrier', level: 2, int: 12, craft: { name: 'Armoursmithing', choices: 0, rank: 'apprentice' }, gp: 15 },
  { name: 'Nib Cotter', level: 1, int: 11, craft: { name: 'Armoursmithing', choices: 0, rank: 'apprentice' }, gp: 4 },
]
const SILVER_SWORD = { item: 'Silver sword', itemDifficulty: 1 }

function enrol(game: ScriptedCampaign): void {
  const guild = game.add('guilds', {
    type: 'guild.save',
    record: {
      name: 'The Hammermen',
      notes: 'The old smiths’ guild on Cinder Row.',
      data: { guild: { crafts: [{ name: 'Weaponsmithing' }, { name: 'Armoursmithing' }] } },
    },
    openingCp: 2000 * GP,
  })
  game.run({ type: 'crest.set', guild, emblem: 'hammers', tincture: 'blue', motto: 'Strike while it glows' })
  for (const { int, craft, gp, ...record } of MEMBERS) {
    const data = { guild: { guild, crafts: [craft] } }
    const kind = record.player ? 'player' : 'npc'
    game.run({
      type: 'character.save',
      record: { ...record, kind, abilities: { str: 14, int }, data },
      openingCp: gp * GP,
    })
  }
  game.run({ type: 'guild.appoint', guild, master: game.id('Hesper') })
  game.run({
    type: 'workshop.save',
    record: { name: 'The Great Forge', owner: guild, valueCp: 16_000 * SP, stations: 6 },
  })
  game.run({
    type: 'workshop.save',
    record: { name: 'Oda’s forge', owner: game.id('Oda Flint'), valueCp: 14_000 * SP, stations: 2 },
  })
}

function writeTheCodex(game: ScriptedCampaign): void {
  const recipes = [
    { item: 'Silver sword', quality: 'fair', difficulty: 1, notes: 'Quench in oil, never in brine.' },
    { item: 'Sword', quality: 'masterwork', difficulty: 6 },
    { item: 'Dagger', quality: 'superior', difficulty: 4 },
    { item: 'Plate mail', quality: 'excellent', difficulty: 3 },
  ] as const
  const id = game.add('codices', {
    type: 'codex.save',
    record: { name: 'The Book of Cinders', owner: game.id('Hesper'), recipes: [...recipes] },
  })
  game.run({ type: 'codex.cipher', id, ciphered: true })
  game.run({ type: 'codex.ward', id, trap: 'The clasp flares for 2d6 unless opened left-handed.', curse: '' })
  game.run({
    type: 'codex.copy',
    id,
    places: [0],
    name: 'Oda’s pattern book',
    owner: game.id('Oda Flint'),
    source: 'guild',
  })
}

/** Dues, wages, rent, selling and standing orders, by which the guild runs itself between sessions. */
function openForBusiness(game: ScriptedCampaign): void {
  const [guild, workshop] = [game.id('The Hammermen'), game.id('The Great Forge')]
  game.run({
    type: 'guild.setPay',
    guild,
    period: 'months',
    rates: [
      { rank: 'apprentice', dues: 0, wages: 5 * GP },
      { rank: 'JJm', dues: 2 * GP, wages: 20 * GP },
      { rank: 'SJm', dues: 5 * GP, wages: 40 * GP },
      { rank: 'CM', dues: 10 * GP, wages: 80 * GP },
    ],
  })
  game.run({
    type: 'recurring.add',
    name: 'Ground rent',
    kind: 'rent',
    from: [guild],
    to: [OUTSIDE],
    stranger: 'The Abbey of the Ford',
    workshop,
    cp: 60 * GP,
    every: { count: 1, unit: 'months' },
    firstOn: 31,
  })
  const market = game.add('markets', { type: 'market.save', name: 'Emberwick market', percent: 90, othersPerWeek: 3 })
  game.run({ type: 'policy.set', account: guild, sells: true, market, repaysArrears: true, clientsPerYear: 8 })
  const wares = {
    Maud: 'Suit armour',
    Corin: 'Chain barding',
    Yeva: 'Plate mail',
    Tam: 'Banded mail',
    Nib: 'Chain mail',
  }
  for (const [name, item] of Object.entries(wares)) {
    const { activity, order } = game.plan(name, 'guild.craft', { item, aim: 'fair' })
    game.run({
      type: 'standingOrder.save',
      kind: 'repeat',
      crafters: game.ids(name),
      account: guild,
      workshop,
      work: { activity, order },
    })
  }
}

function takeCommission(
  game: ScriptedCampaign,
  crafter: string,
  order: Fields,
  terms: { name: string; stranger: string; priceCp: number; days: number },
): Id {
  const seller = game.id('The Hammermen')
  const project = game.queue(
    crafter,
    'guild.craft',
    { ...order, until: 'made' },
    { payers: [{ account: seller, share: 1 }], recipient: seller },
  )
  const { days, ...rest } = terms
  const deadline = today(game.state) + days
  return game.add('commissions', {
    type: 'commission.save',
    ...rest,
    depositCp: terms.priceCp / 4,
    customer: OUTSIDE,
    seller,
    project,
    deadline,
  })
}

function deliver(game: ScriptedCampaign, id: Id): void {
  const { project, priceCp } = game.state.commissions[id]!
  const goods = Object.values(game.state.items).filter((item) => item.project === project)
  game.run({ type: 'commission.deliver', id, priceCp, goods: goods.map(({ id, quantity }) => ({ id, quantity })) })
}

/** A BECMI guild of eight smiths, four months on: ranks, recipes, wages, a market and commissions. */
export async function playSmithsGuild(): Promise<ScriptedCampaign> {
  const game = new ScriptedCampaign({
    name: 'The Hammermen of Emberwick',
    game: 'BECMI',
    systems: ['guild', 'rating', 'custom'],
    seed: 'cinder row',
    start: { year: 1000, month: 0, day: 1 },
  })

  game.beginSession('A bench on Cinder Row', 'Oda and Durgan come home from the hills, and pay their dues.')
  enrol(game)
  writeTheCodex(game)
  openForBusiness(game)
  game.nameDate('The Smiths’ Feast', 6, 25, true)
  const [trainer, workshop] = [game.id('Hesper'), game.id('Oda’s forge')]
  game.queue('Oda Flint', 'guild.train', { rankSought: 'SJm', trainer })
  game.queue('Durgan', 'guild.train', { rankSought: 'Jm', trainer })
  game.pass(6, 'weeks')

  game.beginSession(
    'Howling in the high pasture',
    'Ordinary steel does nothing to it. The baron wants silver.',
    'The baron’s own son is the beast.',
  )
  game.shareOut(9000, 'The bandits’ cave', 'Oda Flint', 'Durgan')
  const project = game.queue('Oda Flint', 'guild.research', { ...SILVER_SWORD, quality: 'superior' }, { workshop })
  game.run({ type: 'rolls.enter', rolls: [{ project, dice: [{ label: 'Research', sides: 100, die: 31 }] }] })
  const daggers = takeCommission(
    game,
    'Durgan',
    { item: 'Silver dagger', aim: 'fair', quantity: 10 },
    { name: 'Ten silver daggers', stranger: 'The baron’s steward', priceCp: 400 * GP, days: 45 },
  )
  game.run({ type: 'guild.setTraining', guild: game.id('The Hammermen'), trains: true, upTo: 'Jm' })
  game.pass(6, 'weeks')

  game.beginSession('The hunt', 'The beast is wounded, and gets away over the scree.')
  deliver(game, daggers)
  game.run({ type: 'workshop.invest', id: workshop, payer: game.id('Oda Flint'), cp: 2000 * SP })
  game.queue('Oda Flint', 'guild.craft', { ...SILVER_SWORD, aim: 'superior', quantity: 4 }, { workshop })
  game.queue('Hesper', 'guild.craft', { item: 'Sword', aim: 'masterwork', quantity: 3 })
  game.queue('Durgan', 'guild.craft', { item: 'War hammer', aim: 'excellent', until: 'made' })
  game.pass(6, 'weeks')

  game.beginSession(
    'The levy is called',
    'Every smith has more orders than hands.',
    'The baron cannot pay for what he has ordered.',
  )
  takeCommission(
    game,
    'Durgan',
    { item: 'Halberd', aim: 'excellent', quantity: 20 },
    { name: 'Halberds for the levy', stranger: 'Captain Venn', priceCp: 240 * GP, days: 45 },
  )
  game.queue('Oda Flint', 'guild.research', { item: 'Sword', quality: 'masterwork' }, { workshop })
  game.queue('Hesper', 'guild.craft', { item: 'Silver sword', aim: 'masterwork', until: 'made' })
  game.pass(5, 'days')
  return game
}
