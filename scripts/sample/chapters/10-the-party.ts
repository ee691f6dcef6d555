import { GP } from '../../../src-shared/core/money'
import { OUTSIDE } from '../../../src-shared/rules/model/world'
import type { Chapter, SampleCampaign } from '../sample-campaign'

const skills = (...list: [name: string, bonus: number][]) => ({
  d20: { skills: list.map(([name, bonus]) => ({ name, bonus })), reflex: 3 },
})
const byGuild = (sample: SampleCampaign) => ({ payers: [{ account: sample.id('The Emberwick'), share: 1 }] })
const atForge = (sample: SampleCampaign) => ({ workshop: sample.id('The Old Forge') })
const inStillroom = (sample: SampleCampaign) => ({ workshop: sample.id('The Stillroom') })

function sell(sample: SampleCampaign, name: string) {
  const { id, quantity, valueCp } = sample.state.items[sample.id(name)]!
  sample.run({ type: 'item.sell', id, quantity, priceCp: valueCp })
}

function shareOut(sample: SampleCampaign, gp: number, note: string) {
  sample.run({
    type: 'money.move',
    from: OUTSIDE,
    to: ['Brannoc', 'Isaude', 'Wren'].map((name) => sample.id(name)),
    cp: gp * GP,
    note,
  })
}

function meetTheParty(sample: SampleCampaign) {
  const guild = sample.add('guilds', {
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
  for (const { gp, ...record } of people) sample.run({ type: 'character.save', record, openingCp: gp * GP })
  sample.run({
    type: 'workshop.save',
    record: {
      name: 'The Old Forge',
      owner: guild,
      valueCp: 1800 * GP,
      stations: 3,
      data: { d20: { tools: 'masterwork' } },
    },
  })
  sample.run({
    type: 'workshop.save',
    record: {
      name: 'The Stillroom',
      owner: sample.id('Isaude'),
      valueCp: 450 * GP,
      stations: 1,
      data: { d20: { laboratory: true } },
    },
  })
  sample.run({
    type: 'item.save',
    record: { name: 'Warhammer', kind: 'weapon', traits: ['Heirloom'], owner: sample.id('Brannoc'), valueCp: 312 * GP },
  })
}

export default {
  systems: ['complexity', 'weekly'],
  sessions: {
    0(sample) {
      meetTheParty(sample)
      sample.queue('Brannoc', 'complexity.craft', { item: 'Full plate' }, atForge(sample))
      sample.queue(
        'Brannoc',
        'complexity.craft',
        { item: 'Longsword', masterwork: true },
        { ...atForge(sample), ...byGuild(sample), recipient: sample.id('The Emberwick') },
      )
      sample.queue('Isaude', 'complexity.craft', { item: 'Alchemist’s fire', quantity: 3 }, inStillroom(sample))
      sample.run({
        type: 'project.moveIn',
        ...sample.plan('Wren', 'weekly.craft', { item: 'Composite longbow, strength +1' }),
        progress: { progressCp: 90 * GP },
        paidCp: 6667,
      })
      sample.queue('Pip', 'weekly.practise', { weeks: 6 })
    },
    1: (sample) => shareOut(sample, 1000, 'The hoard under Gallow Mere'),
    2(sample) {
      sample.queue('Isaude', 'weekly.craft', { item: 'Tanglefoot bag', quantity: 2 }, inStillroom(sample))
      sample.queue(
        'Brannoc',
        'complexity.craft',
        { item: 'Chain shirt', material: 'mithral', materialPriceCp: 1000 * GP },
        {
          ...atForge(sample),
          payers: [
            { account: sample.id('Wren'), share: 1 },
            { account: sample.id('The Emberwick'), share: 2 },
          ],
          recipient: sample.id('Wren'),
        },
      )
      sample.queue('Wren', 'complexity.craft', { item: 'Arrows', quantity: 5 })
    },
    3(sample) {
      sell(sample, 'Longsword')
      sample.run({
        type: 'money.move',
        from: sample.id('Isaude'),
        to: [OUTSIDE],
        cp: 45 * GP,
        note: 'A bribe for the harbour clerk',
      })
    },
    4(sample) {
      shareOut(sample, 700, 'Bounty on the marsh wyrm')
      sample.queue(
        'Brannoc',
        'weekly.craft',
        { item: 'Breastplate', helpers: [sample.id('Pip')] },
        { ...atForge(sample), ...byGuild(sample), recipient: sample.id('The Emberwick'), deadline: 112 },
      )
      sample.queue('Brannoc', 'complexity.craft', { item: 'Heavy steel shield', masterwork: true }, atForge(sample))
    },
    5(sample) {
      sample.queue('Isaude', 'complexity.craft', { item: 'Antitoxin', quantity: 4 }, inStillroom(sample))
      sample.queue('Wren', 'weekly.craft', { item: 'Longbow', masterwork: true })
    },
    6(sample) {
      sample.queue('Wren', 'complexity.craft', { item: 'Studded leather', craft: 'leather' })
      sample.queue('Isaude', 'complexity.craft', { item: 'Sunrod', quantity: 2 }, inStillroom(sample))
    },
  },
} satisfies Chapter
