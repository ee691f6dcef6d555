import { today } from '@shared/campaign/records/state'

/** The game sessions themselves. It comes first, so that each holds what the other chapters do in it. */
export default {
  systems: [],
  sessions: {
    0(game) {
      game.beginSession('A charter by the river', 'The company signs its charter and lights the Old Forge.')
      game.nameDate('The Hiring Fair', 4, 1, true)
      game.nameDate('Lantern Night', 5, 21, true)
    },
    1: (game) => game.beginSession('Gallow Mere', 'A drowned barrow, a very old eel, and a hoard to share out.'),
    2: (game) => game.beginSession('Smoke over the quarter', 'Someone is setting fires among the workshops.'),
    3: (game) =>
      game.beginSession(
        'The tallow trail',
        'The trail ends at a chandler’s cellar.',
        'The chandler is only the go-between.',
      ),
    4(game) {
      game.beginSession('The margrave’s herald', 'The levy is called out, and every smith has more orders than hands.')
      game.nameDate('The levy marches', 6, 4, false)
    },
    5: (game) => game.beginSession('Under the weir', 'The fire-raisers’ boat is found, and sunk.'),
    6(game) {
      game.beginSession(
        'Quiet before the march',
        'Back in Emberwick, with six weeks to arm before the levy marches. Isaude is called to the margrave’s camp first.',
        'The margrave cannot pay for what he has ordered.',
      )
      const from = today(game.state) + 7
      game.run({ type: 'absence.mark', characters: [game.id('Isaude')], from, to: from + 9 })
      game.run({ type: 'bank.grant', characters: [game.id('Wren')], days: 5 })
      game.run({ type: 'draft.save', ...game.plan('Brannoc', 'complexity.craft', { item: 'Battleaxe' }) })
    },
  },
}
