import { describe, expect, test } from 'vitest'
import { designsIn } from '@shared/campaign/facilities/designs'
import { offersAt } from '@shared/campaign/facilities/offers'
import { activityNamed, ownActivitiesIn } from '@shared/campaign/imports/downtime'
import { EXAMPLE_MARKETS } from '@shared/campaign/trade/markets'
import { activitiesFile, facilitiesFile, marketsFile } from '@shared/exchange/import/shared-files'
import { batchOf } from '@shared/exchange/import/trial'
import { rulesOf, systemsIn } from '@shared/rules/registry'
import { arrivals, bringIn, read } from '../support/imports'
import { thornkeep } from './keep'

const RITE = { key: 'rite', name: 'Rite of ashes', upFront: '5', bands: [{ name: 'Heard', from: 0, earn: '2d6' }] }

function addActivities(game, ...added) {
  const rules = rulesOf(systemsIn(['custom'])[0], game.state.settings)
  game.run({
    type: 'campaign.setHouseRules',
    system: 'custom',
    rules: { ...rules, activities: [...rules.activities, ...added] },
  })
}

function giver() {
  const { game, add } = thornkeep()
  addActivities(game, RITE)
  add('Garden', {
    name: 'Shrine',
    people: 'Old Hob',
    secret: { note: 'A crypt' },
    orders: [{ name: 'Pray', kind: 'own', activity: 'rite' }],
  })
  game.run({ type: 'market.save', ...EXAMPLE_MARKETS[0] })
  return game.state
}
const given = giver()

test('a facility goes with its activity and without its secrets, and works in the other campaign', () => {
  const file = facilitiesFile(given)
  expect(file).not.toMatch(/crypt|Old Hob|Thornkeep/)
  const { game, add } = thornkeep()
  addActivities(game, { ...RITE, name: 'Another rite' })
  expect(arrivals(bringIn(game, file))).toEqual(['add', 'add'])
  const shrine = add('Shrine')
  expect(offersAt(game.state, game.state.facilities[shrine])[0].order.called).toBe('Rite of ashes')
  const again = bringIn(game, file)
  expect([arrivals(again), again.commit]).toEqual([['same', 'same'], null])
})

test('activities and markets arrive whole, and leave the others be', () => {
  const { game } = thornkeep()
  addActivities(game, { ...RITE, key: 'mine', name: 'My own' })
  const before = ownActivitiesIn(game.state)
  bringIn(game, activitiesFile(given))
  bringIn(game, marketsFile(given))
  expect(ownActivitiesIn(game.state)).toEqual([...before, activityNamed(given, RITE.name)])
  expect(game.state.markets).toEqual(given.markets)
})

test('an activity brings its counted things, and takes the campaign’s own of the same name', () => {
  const withThings = (things, ...activities) => {
    const { game } = thornkeep()
    game.run({ type: 'campaign.setHouseRules', system: 'custom', rules: { things, activities } })
    return game
  }
  const vigil = {
    ...RITE,
    needs: [{ thing: 'a', least: '1' }],
    bands: [{ name: 'Heard', from: 0, gives: [{ thing: 'b' }] }],
  }
  const things = [
    { key: 'a', name: 'Piety' },
    { key: 'b', name: 'Boon', named: true },
    { key: 'c', name: 'Unused' },
  ]
  const file = activitiesFile(withThings(things, vigil).state)
  const game = withThings([{ key: 'mine', name: 'piety' }])
  bringIn(game, file)
  expect(rulesOf(systemsIn(['custom'])[0], game.state.settings)).toMatchObject({
    things: [{ key: 'mine', name: 'piety' }, things[1]],
    activities: [{ needs: [{ thing: 'mine' }], bands: [{ gives: [{ thing: 'b' }] }] }],
  })
  expect(arrivals(bringIn(game, file))).toEqual(['same'])
})

test('what the GM has under the same name stays, unless it is ticked', () => {
  const { game } = thornkeep()
  addActivities(game, { ...RITE, key: 'mine', upFront: '9' })
  const { lines, commit } = bringIn(game, activitiesFile(given))
  const line = lines.find(({ action }) => action === 'update')
  expect([commit, line.changes]).toEqual([null, [{ label: 'Cost up front, in gp', from: '9', to: '5' }]])
  game.run({ type: 'import.bringIn', ...batchOf([line]) })
  expect(activityNamed(game.state, RITE.name)).toMatchObject({ key: 'mine', upFront: '5' })
})

describe('a bad file', () => {
  const file = JSON.parse(facilitiesFile(given))
  const [shrine] = file.facilities
  const plain = { ...shrine, name: 'Shed', orders: [] }

  test.each([
    [{ version: 99 }, 'newer Guildwright'],
    [{ facilities: 'Smithy' }, 'It is damaged at “facilities”. That must be a list.'],
    [{ markets: Array(201).fill(EXAMPLE_MARKETS[0]) }, '200 at most'],
  ])('is refused whole: %#', (fault, message) => {
    expect(() => read({ ...file, ...fault })).toThrow(message)
  })

  test('that is cut short is refused', () => {
    expect(() => read(facilitiesFile(given).slice(0, 400))).toThrow(/JSON|cut short|damaged/)
  })

  test.each([
    [{ facilities: [null, plain] }, 'It is damaged'],
    [{ facilities: [plain, { ...plain, name: 'SHED' }] }, 'has the same name'],
    [{ facilities: [{ ...shrine, sizes: [] }, plain] }, 'at least one size'],
    [
      { facilities: [{ ...shrine, orders: [{ name: 'Dig', goods: 'Peat', yield: '3 ducats' }] }, plain] },
      'is not a coin',
    ],
    [{ facilities: [shrine, plain] }, 'needs the activity “Rite of ashes”'],
    [
      { activities: [{ ...RITE, days: 'soon' }], facilities: [plain] },
      'It is damaged at “days”. “soon” means nothing here.',
    ],
    [{ markets: [{ name: 'Fair', percent: 0 }], facilities: [plain] }, 'It is damaged at “percent”'],
  ])('loses only its bad row: %#', (fault, reason) => {
    const { game } = thornkeep()
    const { skipped } = bringIn(game, { ...file, activities: [], ...fault })
    expect(skipped.map((each) => each.reason)).toEqual([expect.stringContaining(reason)])
    expect(designsIn(game.state).map(({ name }) => name)).toEqual([
      'Garden',
      'Library',
      'Shed',
      'Shop',
      'Smithy',
      'Stillroom',
    ])
  })
})
