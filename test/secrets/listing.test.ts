import { expect, test } from 'vitest'
import { playerFact } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { facilitySystem } from '@shared/rules/kits/facility/system'
import { SYSTEMS } from '@shared/rules/systems'
import { Game } from '../support/campaign'

const fieldsIn = (...schemas) =>
  new Set(schemas.flatMap(({ shape }) => Object.keys(shape)).filter((key) => key !== 'secret'))

test.each([...SYSTEMS, facilitySystem])(
  'players-see.ts of $id lists each field of its work that is not under `secret`',
  (system) => {
    const schemas = system.activities.flatMap(({ order, job, state }) => [order, job, state])
    expect(new Set(system.playersSee)).toEqual(fieldsIn(...schemas))
  },
)

test.each(SYSTEMS.flatMap(({ sheets }) => sheets))(
  '`playersSee` of the sheet $key on $on lists each field that is not under `secret`',
  ({ schema, playersSee }) => expect(new Set(playersSee)).toEqual(fieldsIn(schema)),
)

test('a part, a field or a kind of fact that nobody has listed is hidden', () => {
  const game = new Game()
  const smith = game.character('Orin')
  const id = game.queue(smith)
  game.days(1)
  const { characters, projects, settings } = game.state
  const plot = { plot: 'A traitor' }
  const grown = {
    ...game.state,
    ...plot,
    settings: { ...settings, ...plot },
    characters: { [smith]: { ...characters[smith], ...plot } },
    projects: { [id]: { ...projects[id], ...plot, job: { ...projects[id].job, ...plot } } },
  }
  expect(playerView(grown)).toEqual(playerView(game.state))
  const [fact] = game.facts
  expect([playerFact({ ...fact, ...plot }), playerFact({ ...fact, kind: 'plot' })]).toEqual([fact, null])
})
