import { GP } from '@shared/core/money'
import { OUTSIDE } from '@shared/rules/model/world'

const skills = (...list: [name: string, bonus: number][]) => ({
  d20: { skills: list.map(([name, bonus]) => ({ name, bonus })), reflex: 3 },
})
const byGuild = (game) => ({ payers: [{ account: game.id('The Emberwick'), share: 1 }] })
const atForge = (game) => ({ workshop: game.id('The Old Forge') })
const inStillroom = (game) => ({ workshop: game.id('The Stillroom') })

function sell(game, name: string) {
  const { id, quantity, valueCp } = game.state.items[game.id(name)]!
  game.run({ type: 'item.sell', id, quantity, priceCp: valueCp })
}

function shareOut(game, gp: number, note: string) {
  game.run({
    type: 'money.move',
    from: OUTSIDE,
    to: ['Brannoc', 'Isaude', 'Wren'].map((name) => game.id(name)),
    cp: gp * GP,
    note,
  })
}

function meetTheParty(game) {
  const guild = game.add('guilds', {
    type: 'guild.save',
    record: { name: 'The Emberwick Company', notes: 'Chartered crafters of the river quarter.' },
    openingCp: 2400 * GP,
  })
  const people = [
    {
      name: 'Brannoc Hale',
      level: 6,
      abilities: { str: 16, con: 14, int: 12 },
      data: skills(['Armoursmithing', 10], ['Weaponsmithing', 9]),
      gp: 1150,
    },
    { name: 'Isaude Verrin', level: 6, abilities: { dex: 14, int: 18 }, data: skills(['Alchemy', 11]), gp: 640 },
    {
      name: 'Wren Tallow',
      level: 5,
      abilities: { dex: 18, wis: 14 },
      data: skills(['Bowmaking', 9], ['Leatherworking', 6]),
      gp: 310,
    },
    {
      name: 'Pip Underbough',
      kind: 'npc' as const,
      level: 1,
      data: skills(['Blacksmithing', 4]),
      secret: { note: 'Reports to the rival guild each market day.' },
      gp: 4,
    },
  ]
  for (const { gp, ...record } of people) game.run({ type: 'character.save', record, openingCp: gp * GP })
  game.run({
    type: 'workshop.save',
    record: {
      name: 'The Old Forge',
      owner: guild,
      valueCp: 1800 * GP,
      stations: 3,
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
    type: 'item.save',
    record: { name: 'Warhammer', kind: 'weapon', traits: ['Heirloom'], owner: game.id('Brannoc'), valueCp: 312 * GP },
  })
}

export default {
  systems: ['complexity', 'weekly'],
  sessions: {
    0(game) {
      meetTheParty(game)
      game.queue('Brannoc', 'complexity.craft', { item: 'Full plate' }, atForge(game))
      game.queue(
        'Brannoc',
        'complexity.craft',
        { item: 'Longsword', masterwork: true },
        { ...atForge(game), ...byGuild(game), recipient: game.id('The Emberwick') },
      )
      game.queue('Isaude', 'complexity.craft', { item: 'Alchemist’s fire', quantity: 3 }, inStillroom(game))
      game.run({
        type: 'project.moveIn',
        ...game.plan('Wren', 'weekly.craft', { item: 'Composite longbow, strength +1' }),
        progress: { progressCp: 90 * GP },
        paidCp: 6667,
      })
      game.queue('Pip', 'weekly.practise', { weeks: 6 })
    },
    1: (game) => shareOut(game, 1000, 'The hoard under Gallow Mere'),
    2(game) {
      game.queue('Isaude', 'weekly.craft', { item: 'Tanglefoot bag', quantity: 2 }, inStillroom(game))
      game.queue(
        'Brannoc',
        'complexity.craft',
        { item: 'Chain shirt', material: 'mithral', materialPriceCp: 1000 * GP },
        {
          ...atForge(game),
          payers: [
            { account: game.id('Wren'), share: 1 },
            { account: game.id('The Emberwick'), share: 2 },
          ],
          recipient: game.id('Wren'),
        },
      )
      game.queue('Wren', 'complexity.craft', { item: 'Arrows', quantity: 5 })
    },
    3(game) {
      sell(game, 'Longsword')
      game.run({
        type: 'money.move',
        from: game.id('Isaude'),
        to: [OUTSIDE],
        cp: 45 * GP,
        note: 'A bribe for the harbour clerk',
      })
    },
    4(game) {
      shareOut(game, 700, 'Bounty on the marsh wyrm')
      game.queue(
        'Brannoc',
        'weekly.craft',
        { item: 'Breastplate', helpers: [game.id('Pip')] },
        { ...atForge(game), ...byGuild(game), recipient: game.id('The Emberwick'), deadline: 112 },
      )
      game.queue('Brannoc', 'complexity.craft', { item: 'Heavy steel shield', masterwork: true }, atForge(game))
    },
    5(game) {
      game.queue('Isaude', 'complexity.craft', { item: 'Antitoxin', quantity: 4 }, inStillroom(game))
      game.queue('Wren', 'weekly.craft', { item: 'Longbow', masterwork: true })
    },
    6(game) {
      game.queue('Wren', 'complexity.craft', { item: 'Studded leather', craft: 'leather' })
      game.queue('Isaude', 'complexity.craft', { item: 'Sunrod', quantity: 2 }, inStillroom(game))
    },
  },
}
