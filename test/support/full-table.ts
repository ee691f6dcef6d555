import { EXAMPLES } from '@shared/rules/systems/custom/examples'
import { orderFor } from '@shared/rules/systems/custom/activities'
import { Game, GP, PLATE } from './campaign'

export const DAGGER = { item: 'Dagger', priceCp: 2 * GP, kind: 'weapon', complexity: 'simple' }
const NAMES = ['Bram', 'Cyra', 'Dov', 'Edda', 'Fenn', 'Gorm', 'Hesper', 'Wren']

/** A night's carousing that is sure to end in a complication. */
export function carouseBadly(game, who) {
  const order = orderFor(EXAMPLES.find(({ key }) => key === 'carousing'))
  const project = game.queue(who, order, { activity: 'custom.pursue' })
  game.rig(project, { label: 'Persuasion check', sides: 20, die: 1 })
  return project
}

/** Eight players with orders given. Cyra and Dov keep their own purses. */
export function fullTable() {
  const game = new Game({ systems: ['complexity', 'weekly', 'custom'] })
  const party = NAMES.map((name, index) =>
    game.character(name, { bonus: index === 3 ? 0 : 30, gp: 900, keptByPlayer: index === 1 || index === 2 }),
  )
  const [bram, cyra, dov, edda, fenn, gorm, , wren] = party
  game.queue(bram, { ...DAGGER, quantity: 10 })
  game.queue(cyra, { ...DAGGER, item: 'Longbow', priceCp: 75 * GP }, { recipient: wren })
  game.queue(dov, PLATE)
  game.rig(game.queue(edda, { ...PLATE, priceCp: 600 * GP, item: 'Half plate' }), 1, 1, 1)
  carouseBadly(game, fenn)
  game.queue(gorm, { ...PLATE, quantity: 5, item: 'Breastplate', priceCp: 200 * GP })
  game.queue(wren, { ...PLATE, priceCp: 9000 * GP, item: 'Mithral plate' })
  return { game, party }
}

/** A year in which twelve crafters make hundreds of things for their guild, which pays them and sells it all. */
export function busyYear() {
  const game = new Game()
  const guild = game.add('guilds', { type: 'guild.save', record: { name: 'Hammermen' }, openingCp: 50_000 * GP })
  const crafters = Array.from({ length: 12 }, (_, index) =>
    game.character(`Smith ${index + 1}`, { bonus: 12, kind: 'npc' }),
  )
  const every = { count: 1, unit: 'weeks' }
  game.run({
    type: 'recurring.add',
    name: 'Wages',
    kind: 'wages',
    from: [guild],
    to: crafters,
    cp: GP,
    every,
    firstOn: 7,
  })
  const forGuild = { payers: [{ account: guild, share: 1 }], recipient: guild }
  for (const crafter of crafters)
    for (let kind = 1; kind <= 25; kind++)
      game.queue(crafter, { ...DAGGER, item: `Blade ${kind}`, quantity: 2 }, forGuild)
  game.days(365)
  for (const { id, quantity } of game.items)
    game.run({ type: 'item.sell', id, quantity, priceCp: 4 * GP, buyer: 'outside' })
  return { game, guild, crafters }
}
