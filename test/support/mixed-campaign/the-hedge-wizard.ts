import { GP } from '@shared/core/money'
import { EXAMPLES, orderFor } from '@shared/rules/systems/custom'
import type { Fields } from '@shared/rules/model/world'

const enchant = (game, order: Fields) => game.queue('Orsolya', 'enchanting.enchant', order)
const pursue = (game, key: string, order: Fields) =>
  game.queue('Orsolya', 'custom.pursue', { ...orderFor(EXAMPLES.find((each) => each.key === key)!), ...order })

export default {
  systems: ['enchanting', 'custom'],
  sessions: {
    2(game) {
      const data = { enchanting: { bonus: 11 }, custom: { skills: [{ name: 'Research', bonus: 7 }] } }
      const record = { name: 'Orsolya Fenn', level: 5, abilities: { int: 17, cha: 8 }, data }
      game.run({ type: 'character.save', record, openingCp: 2100 * GP })
      enchant(game, { item: 'Potion of cure light wounds', quantity: 2, take10: true })
      pursue(game, 'library', { subject: 'the drowned bell', option: 'An obscure matter' })
    },
    3: (game) => pursue(game, 'carousing', { option: 'Among merchants' }),
    4(game) {
      // Far past her skill, and bound to go wrong. Only the GM can see how.
      enchant(game, { item: 'Cloak of resistance +1', missing: 3, hurry: true, take10: true })
    },
    5(game) {
      pursue(game, 'language', { subject: 'Old Marsh' })
      enchant(game, { item: 'Handy haversack' })
    },
  },
}
