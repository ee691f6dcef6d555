import { GP, SP } from '../../../src-shared/core/money'
import { OUTSIDE } from '../../../src-shared/rules/model/world'
import type { Chapter, SampleCampaign } from '../sample-campaign'

const SWORD = { item: 'Silver sword', itemDifficulty: 1 }
const atForge = (sample: SampleCampaign) => ({ workshop: sample.id('Oda’s forge') })

/** Oda’s player rolls at the table, which also keeps the story the same whatever the seed. */
function roll(sample: SampleCampaign, project: string, label: string, sides: number, ...faces: number[]) {
  sample.run({ type: 'rolls.enter', rolls: [{ project, dice: faces.map((die) => ({ label, sides, die })) }] })
}

function meetTheGuild(sample: SampleCampaign) {
  const guild = sample.add('guilds', {
    type: 'guild.save',
    record: {
      name: 'The Hammermen',
      notes: 'The old smiths’ guild on Cinder Row.',
      data: { guild: { crafts: [{ name: 'Weaponsmithing' }, { name: 'Armoursmithing' }] } },
    },
    openingCp: 800 * GP,
  })
  const smith = (name: string, kind: 'player' | 'npc', level: number, int: number, craft: object, gp: number) =>
    sample.add('characters', {
      type: 'character.save',
      record: { name, kind, level, abilities: { str: 14, int }, data: { guild: { guild, crafts: [craft] } } },
      openingCp: gp * GP,
    })
  const master = smith('Hesper Groat', 'npc', 14, 14, { choices: 4, rank: 'CM' }, 900)
  const oda = smith('Oda Flint', 'player', 10, 15, { choices: 2, rank: 'Jm' }, 7500)
  const tam = smith('Tam Ferrier', 'npc', 2, 12, { choices: 1, rank: 'apprentice' }, 450)
  sample.run({ type: 'guild.appoint', guild, master })
  sample.run({ type: 'workshop.save', record: { name: 'Oda’s forge', owner: oda, valueCp: 10_000 * SP, stations: 2 } })
  const book = sample.add('codices', {
    type: 'codex.save',
    record: {
      name: 'The Book of Cinders',
      owner: master,
      recipes: [
        {
          item: 'Silver sword',
          quality: 'fair',
          difficulty: 1,
          ingredients: [{ name: 'Silver ingot', quantity: 2 }],
          tools: [{ name: 'Crucible' }],
          notes: 'Quench in oil, never in brine.',
        },
        { item: 'Sword', quality: 'masterwork', difficulty: 6 },
        { item: 'Dagger', quality: 'superior', difficulty: 4 },
      ],
    },
  })
  sample.run({ type: 'codex.cipher', id: book, ciphered: true })
  sample.run({ type: 'codex.ward', id: book, trap: 'The clasp flares for 2d6 unless opened left-handed.', curse: '' })
  sample.run({ type: 'codex.copy', id: book, places: [0], name: 'Oda’s pattern book', owner: oda, source: 'guild' })
  roll(sample, sample.queue('Oda Flint', 'guild.train', { rankSought: 'SJm', trainer: master }), 'Vetting', 100, 47)
  sample.queue('Tam', 'guild.craft', { item: 'Iron spike', aim: 'inferior', quantity: 6 }, { recipient: guild })
  sample.queue('Tam', 'guild.forage', { trips: 10, difficulty: 2, valueCp: 20 * SP }, { recipient: tam })
}

function buy(sample: SampleCampaign, ingredient: string, amount: number, gp: number) {
  sample.run({ type: 'stock.move', from: OUTSIDE, to: sample.id('Oda Flint'), ingredient, amount, priceCp: gp * GP })
}

export default {
  systems: ['guild', 'rating'],
  sessions: {
    0: meetTheGuild,
    2(sample) {
      sample.run({
        type: 'workshop.invest',
        id: atForge(sample).workshop,
        payer: sample.id('Oda Flint'),
        cp: 2000 * SP,
      })
      const research = sample.queue('Oda Flint', 'guild.research', { ...SWORD, quality: 'superior' }, atForge(sample))
      roll(sample, research, 'Research', 100, 83, 31)
      roll(sample, research, 'Saving the notes', 20, 9)
      sample.queue('Tam', 'guild.train', { rankSought: 'JJm', trainer: sample.id('Hesper') })
    },
    4(sample) {
      buy(sample, 'Crucible', 1, 5)
      buy(sample, 'Silver ingot', 16, 80)
      const swords = sample.queue(
        'Oda Flint',
        'guild.craft',
        { ...SWORD, aim: 'superior', quantity: 8 },
        atForge(sample),
      )
      roll(sample, swords, 'Craft check', 20, 16, 6, 17, 19, 13)
      sample.queue('Hesper', 'guild.craft', { item: 'Sword', aim: 'masterwork', quantity: 5 })
    },
    5(sample) {
      const { id, quantity, valueCp } = sample.state.items[sample.id('Silver sword')]!
      sample.run({ type: 'item.sell', id, quantity, priceCp: valueCp })
    },
  },
} satisfies Chapter
