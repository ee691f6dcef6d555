import { expect, test } from 'vitest'
import { activityById } from '@shared/rules/registry'
import { Game, GP } from '../support/campaign'

test.each([
  ['complexity', 10, /^\d of 3 bundles made/],
  ['complexity', 1, /^\d of 3 made/],
  ['weekly', 10, /^\d of 3 bundles made/],
  ['weekly', 1, /^\d of 3 made/],
])('under %s, the progress of goods that come %i for a price says what it counts', (system, per, told) => {
  const game = new Game({ systems: [system] })
  const crafter = game.character('Ada')
  const order = { item: 'Arrows', priceCp: 30 * GP, per, quantity: 3 }
  const id = game.queue(crafter, order, { activity: `${system}.craft` })
  game.days(1)
  const { activity, job, state } = game.state.projects[id]
  expect(game.words(activityById(activity).progress(job, state, 0).text)).toMatch(told)
})
