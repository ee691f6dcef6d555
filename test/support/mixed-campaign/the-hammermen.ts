import { GP, SP } from '@shared/core/money'
import { OUTSIDE } from '@shared/rules/model/world'

const SWORD = { item: 'Silver sword', itemDifficulty: 1 }
const atForge = (game) => ({ workshop: game.id('Oda’s forge') })

/** Oda’s player rolls at the table, which also keeps the story the same whatever the seed. */
function roll(game, project: string, label: string, sides: number, ...faces: number[]) {
  game.run({ type: 'rolls.enter', rolls: [{ project, dice: faces.map((die) => ({ label, sides, die })) }] })
}

function meetTheGuild(game) {
  const guild = game.add('guilds', {
    type: 'guild.save',
    record: {
      name: 'The Hammermen',
      notes: 'The old smiths’ guild on Cinder Row.',
      data: { guild: { crafts: [{ name: 'Weaponsmithing' }, { name: 'Armoursmithing' }] } },
    },
    openingCp: 800 * GP,
  })
  const smith = (name: string, kind: 'player' | 'npc', level: number, int: number, craft: object, gp: number) =>
    game.add('characters', {
      type: 'character.save',
      record: { name, kind, level, abilities: { str: 14, int }, data: { guild: { guild, crafts: [craft] } } },
      openingCp: gp * GP,
    })
  const master = smith('Hesper Groat', 'npc', 14, 14, { choices: 4, rank: 'CM' }, 900)
  const oda = smith('Oda Flint', 'player', 10, 15, { choices: 2, rank: 'Jm' }, 7500)
  const tam = smith('Tam Ferrier', 'npc', 2, 12, { choices: 1, rank: 'apprentice' }, 450)
  game.run({ type: 'guild.appoint', guild, master })
  game.run({ type: 'workshop.save', record: { name: 'Oda’s forge', owner: oda, valueCp: 10_000 * SP, stations: 2 } })
  const book = game.add('codices', {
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
  game.run({ type: 'codex.cipher', id: book, ciphered: true })
  game.run({ type: 'codex.ward', id: book, trap: 'The clasp flares for 2d6 unless opened left-handed.', curse: '' })
  game.run({ type: 'codex.copy', id: book, places: [0], name: 'Oda’s pattern book', owner: oda, source: 'guild' })
  roll(game, game.queue('Oda Flint', 'guild.train', { rankSought: 'SJm', trainer: master }), 'Vetting', 100, 47)
  game.queue('Tam', 'guild.craft', { item: 'Iron spike', aim: 'inferior', quantity: 6 }, { recipient: guild })
  game.queue('Tam', 'guild.forage', { trips: 10, difficulty: 2, valueCp: 20 * SP }, { recipient: tam })
}

function buy(game, ingredient: string, amount: number, gp: number) {
  game.run({ type: 'stock.move', from: OUTSIDE, to: game.id('Oda Flint'), ingredient, amount, priceCp: gp * GP })
}

export default {
  systems: ['guild', 'rating'],
  sessions: {
    0: meetTheGuild,
    2(game) {
      game.run({
        type: 'workshop.invest',
        id: atForge(game).workshop,
        payer: game.id('Oda Flint'),
        cp: 2000 * SP,
      })
      const research = game.queue('Oda Flint', 'guild.research', { ...SWORD, quality: 'superior' }, atForge(game))
      roll(game, research, 'Research', 100, 83, 31)
      roll(game, research, 'Saving the notes', 20, 9)
      game.queue('Tam', 'guild.train', { rankSought: 'JJm', trainer: game.id('Hesper') })
    },
    4(game) {
      buy(game, 'Crucible', 1, 5)
      buy(game, 'Silver ingot', 16, 80)
      const swords = game.queue('Oda Flint', 'guild.craft', { ...SWORD, aim: 'superior', quantity: 8 }, atForge(game))
      roll(game, swords, 'Craft check', 20, 16, 6, 17, 19, 13)
      game.queue('Hesper', 'guild.craft', { item: 'Sword', aim: 'masterwork', quantity: 5 })
    },
    5(game) {
      const { id, quantity, valueCp } = game.state.items[game.id('Silver sword')]!
      game.run({ type: 'item.sell', id, quantity, priceCp: valueCp })
    },
  },
}
