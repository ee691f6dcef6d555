export default {
  systems: [],
  sessions: {
    0(game) {
      game.run({ type: 'crest.set', guild: game.id('The Emberwick'), motto: 'Well made, or not at all' })
      const guild = game.id('The Hammermen')
      game.run({ type: 'crest.set', guild, emblem: 'hammers', tincture: 'blue', motto: 'Strike while it glows' })
    },
  },
}
