import { today } from '../../src-shared/campaign/records/state'
import { GP } from '../../src-shared/core/money'
import { OUTSIDE } from '../../src-shared/rules/model/world'
import { giveOrders } from './orders'
import { ScriptedCampaign } from './scripted-campaign'

const PARTY = [
  {
    name: 'Brannoc Hale',
    player: 'Sam',
    gp: 2150,
    abilities: { str: 18, con: 14, int: 12 },
    skills: { Armoursmithing: 12, Weaponsmithing: 10 },
  },
  {
    name: 'Isaude Verrin',
    player: 'Priya',
    gp: 4200,
    abilities: { dex: 14, int: 19 },
    skills: { Alchemy: 13 },
    spellcraft: 14,
  },
  {
    name: 'Wren Tallow',
    player: 'Tom',
    gp: 1310,
    abilities: { dex: 18, wis: 14 },
    skills: { Bowmaking: 13, Leatherworking: 9 },
  },
  {
    name: 'Sister Orsolya',
    player: 'Maya',
    gp: 1900,
    abilities: { wis: 18, cha: 14 },
    skills: { Calligraphy: 6 },
    spellcraft: 8,
  },
]
const NAMES = PARTY.map(({ name }) => name)

const craftSkills = (skills: object) => ({
  skills: Object.entries(skills).map(([name, bonus]) => ({ name, bonus })),
  reflex: 4,
})

function meetTheParty(game: ScriptedCampaign): void {
  const owner = game.add('guilds', {
    type: 'guild.save',
    record: { name: 'The party fund', notes: 'For wands, bribes and raising the dead.' },
    openingCp: 1500 * GP,
  })
  game.run({ type: 'crest.set', guild: owner, emblem: 'tower', motto: 'Well made, or not at all' })
  for (const { gp, skills, spellcraft = 0, ...record } of PARTY) {
    const data = { d20: craftSkills(skills), enchanting: { bonus: spellcraft } }
    game.run({ type: 'character.save', record: { ...record, level: 7, data }, openingCp: gp * GP })
  }
  const pip = game.add('characters', {
    type: 'character.save',
    record: {
      name: 'Pip Underbough',
      kind: 'npc',
      notes: 'Brannoc’s apprentice.',
      secret: { note: 'Reports to the harbour gang each market day.' },
      data: { d20: craftSkills({ Armoursmithing: 5 }) },
    },
    openingCp: 4 * GP,
  })
  game.run({ type: 'standingOrder.save', kind: 'practise', crafters: [pip] })
  game.run({
    type: 'workshop.save',
    record: {
      name: 'The Old Forge',
      owner: game.id('Brannoc'),
      valueCp: 800 * GP,
      stations: 2,
      data: { d20: { tools: 'masterwork' } },
    },
  })
  game.run({
    type: 'workshop.save',
    record: {
      name: 'The Stillroom',
      owner: game.id('Isaude'),
      valueCp: 450 * GP,
      stations: 1,
      data: { d20: { laboratory: true } },
    },
  })
  game.run({
    type: 'recurring.add',
    name: 'The house on Weir Street',
    kind: 'rent',
    from: [owner],
    to: [OUTSIDE],
    stranger: 'Widow Lombard',
    cp: 40 * GP,
    every: { count: 1, unit: 'months' },
    firstOn: 30,
  })
}

async function downtime(game: ScriptedCampaign, weeks: number, orders: Record<string, string>) {
  await giveOrders(game, weeks * 7, orders)
  game.pass(weeks, 'weeks')
}

/** A PF1 party of four that makes its own gear, and its own magic, between adventures. */
export async function playParty(): Promise<ScriptedCampaign> {
  const game = new ScriptedCampaign({
    name: 'The Weir Street Irregulars',
    game: 'PF1',
    systems: ['complexity', 'weekly', 'enchanting', 'custom'],
    seed: 'weir street',
    start: { year: 1492, month: 8, day: 1 },
  })

  game.beginSession('A house by the weir', 'The party takes a lease, and lights the Old Forge.')
  meetTheParty(game)
  game.nameDate('Lantern Night', 11, 21, true)
  await downtime(game, 3, {
    Brannoc: 'masterwork full plate, then masterwork longsword',
    Isaude: '3 alchemist’s fire, then 2 scrolls of fireball',
    Wren: 'masterwork composite longbow, then 60 arrows',
    'Sister Orsolya': 'wand of cure light wounds paid by the party fund, then 4 potions of cure light wounds',
  })

  game.beginSession('Gallow Mere', 'A drowned barrow, a very old eel, and a hoard to share out.')
  game.shareOut(7500, 'The hoard under Gallow Mere', ...NAMES, 'The party fund')
  await downtime(game, 2, {
    Isaude: 'handy haversack, then 2 tanglefoot bags',
    Brannoc: 'masterwork heavy steel shield',
    Wren: 'masterwork shortbow',
    'Sister Orsolya': 'research the drowned bell',
  })

  game.beginSession(
    'Smoke over the quarter',
    'Someone is setting fires among the workshops.',
    'The chandler is only the go-between.',
  )
  game.shareOut(4000, 'The aldermen’s reward', ...NAMES)
  // Far past her skill, and bound to go wrong. Only the GM can see how.
  game.queue('Sister Orsolya', 'enchanting.enchant', {
    item: 'Cloak of resistance +1',
    missing: 2,
    hurry: true,
    take10: true,
  })
  await downtime(game, 3, {
    Isaude: 'longsword +1 for Brannoc paid by Brannoc',
    Wren: 'carouse',
    Brannoc: 'masterwork chain shirt for Wren',
  })

  game.beginSession(
    'Under the weir',
    'The fire-raisers’ boat is found, and sunk. Their master is across the river, and there is a month to prepare.',
  )
  game.shareOut(9000, 'The fire-raisers’ pay chest', ...NAMES, 'The party fund')
  await giveOrders(game, 28, {
    Isaude: 'headband of vast intelligence +2, then 2 scrolls of haste',
    Brannoc: 'masterwork breastplate for Sister Orsolya',
    Wren: 'masterwork longbow, then 40 arrows',
    'Sister Orsolya': 'wand of bless, then 3 potions of cure moderate wounds',
  })
  const from = today(game.state) + 10
  game.run({ type: 'absence.mark', characters: game.ids('Wren'), from, to: from + 6 })
  game.run({ type: 'draft.save', ...game.plan('Brannoc', 'complexity.craft', { item: 'Battleaxe', masterwork: true }) })
  game.pass(1, 'days')
  return game
}
