import { describe, expect, test } from 'vitest'
import { currentJob } from '@shared/campaign/corrections/figures'
import { outcomesOf } from '@shared/campaign/corrections/outcomes'
import { revealed } from '@shared/campaign/ledger/facts'
import { playerFacts } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { activityById } from '@shared/rules/registry'
import { begunProjects, someFix } from '../campaign/generators/corrections'
import { Game, GP } from '../support/campaign'
import { fileText, readText } from '../support/files'
import { ORDINARY, randomCampaigns } from '../support/random-campaigns'
import { letTheAppRoll, tryTo } from '../support/random-play'
import { correct, historyOf, linesOf } from './history'

// Full plate: DC 18, a week an attempt, 500 gp of materials, and a miss by 5 ruins half of them. The smith has +8.
function smithy(dice, days, record = {}) {
  const game = new Game()
  const smith = game.character('Smith', record)
  const id = game.queue(smith)
  if (dice.length > 0) game.rig(id, ...dice)
  if (days) game.days(days)
  return { game, smith, id }
}
const roll = (attempt, value) => ({ of: 'roll', attempt, place: 0, value })
const overrule = (game, id, key, value) =>
  game.run({ type: 'project.overrule', id, key, value, reason: 'A good forge' })
const outcomes = (game, id) => {
  const project = game.state.projects[id]
  return outcomesOf({ activity: activityById(project.activity), ...currentJob(game.state, project) })
}

describe('overruling', () => {
  test('a queued project begins with the ruled figures, and the ledger keeps what the rules gave', () => {
    const { game, smith, id } = smithy([4], 0)
    const [fact] = overrule(game, id, 'dc', 12).facts
    overrule(game, id, 'materialsCp', 300 * GP)
    game.days(7)
    expect([game.words(fact.text), ...linesOf(game, revealed(fact))]).toEqual([
      'DC overruled: 12, in place of 18',
      'The rules give 18',
      'Reason: A good forge',
    ])
    expect([game.items.length, game.balance(smith)]).toEqual([1, 1700 * GP])
  })

  test('the current attempt takes a new cost and time at once, and a ruling can be withdrawn', () => {
    const { game, smith, id } = smithy([10], 2)
    overrule(game, id, 'materialsCp', 400 * GP)
    overrule(game, id, 'materialsCp', 450 * GP)
    expect(game.balance(smith)).toBe(1550 * GP)
    overrule(game, id, 'materialsCp', null)
    expect([game.balance(smith), game.state.projects[id].overruled]).toEqual([1500 * GP, {}])
    overrule(game, id, 'unitSeconds', 3 * 8 * 3600)
    game.days(1)
    expect(game.items).toHaveLength(1)
  })

  test('a figure that nobody could meet, or a time of nothing, is refused', () => {
    const { game, id } = smithy([], 0)
    expect(() => overrule(game, id, 'dc', 40)).toThrow(/DC 40/)
    expect(() => overrule(game, id, 'unitSeconds', 0)).toThrow('more than zero')
  })

  test.each([0, 3])(
    'a chosen result stands for one attempt, chosen after %i days, and players learn nothing early',
    (days) => {
      const { game, id } = smithy([1], days)
      const all = outcomes(game, id)
      expect(all.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1)
      const seen = playerView(game.state)
      const faces = all.find(({ text }) => text === 'Succeeded, in 1 week of work').dice.map(({ die }) => die)
      const ruling = game.run({ type: 'project.overruleResult', id, faces, reason: 'A blessing', shared: true })
      expect([playerView(game.state), playerFacts(ruling.facts)]).toEqual([seen, []])
      const fact = game.days(7).facts.find(({ kind }) => kind === 'attempt')
      expect(linesOf(game, fact).slice(-2)).toEqual([
        'The GM chose this result: A blessing',
        'The dice gave: Failed, and ruined materials (Craft check 1)',
      ])
      expect(game.items).toHaveLength(1)
    },
  )

  test.each([undefined, true])('players read a reason only if it is shared (%s)', (shared) => {
    const { game, id } = smithy([10], 1)
    game.run({ type: 'project.overrule', id, key: 'dc', value: 25, reason: 'Bad ore', shared })
    game.run({
      type: 'project.overruleResult',
      id,
      faces: outcomes(game, id)[0].dice.map(({ die }) => die),
      reason: 'A spy',
      shared,
    })
    const seen = [playerView(game.state)]
    game.days(7)
    const read = (what) => ['Bad ore', 'A spy'].map((reason) => JSON.stringify(what).includes(reason))
    expect(read(game.facts)).toEqual([true, true])
    expect(read([seen, playerFacts(game.facts)])).toEqual([Boolean(shared), Boolean(shared)])
  })

  test('a peek shows the die that later falls, to the GM alone', () => {
    const { game, id } = smithy([], 1, { bonus: 2 })
    const { facts } = game.run({ type: 'project.peek', id })
    expect(playerFacts(facts)).toEqual([])
    expect(game.days(6).facts.find(({ kind }) => kind === 'attempt').rolls).toEqual(facts[0].rolls)
  })

  test('a refresh takes today’s sheet and keeps the rulings', () => {
    const { game, smith, id } = smithy([5], 1)
    overrule(game, id, 'dc', 17)
    expect(() => game.run({ type: 'project.refresh', id })).toThrow('already')
    game.run({
      type: 'character.save',
      id: smith,
      record: { data: { d20: { skills: [{ name: 'Craft', bonus: 12 }] } } },
    })
    game.run({ type: 'project.refresh', id })
    game.days(6)
    expect(game.items).toHaveLength(1)
  })
})

describe('correcting', () => {
  test('a failure that was a success gives back the ruined materials and the second week, in one entry', () => {
    const { game, smith, id } = smithy([1, 10], 14)
    const { facts } = correct(game, id, roll(0, 11))
    expect(facts).toHaveLength(1)
    expect([game.balance(smith), game.state.bankedDays[smith]]).toEqual([1500 * GP, 7])
    expect(game.items).toMatchObject([{ costCp: 500 * GP }])
    expect(historyOf(game, id).closed).toMatchObject({ spentCp: 500 * GP, workedSeconds: 7 * 8 * 3600 })

    correct(game, id, roll(0, 1))
    expect([game.balance(smith), game.state.bankedDays[smith]]).toEqual([1250 * GP, 0])
    game.undo()
    game.undo()
    expect(historyOf(game, id).closed.spentCp).toBe(750 * GP)
  })

  test('an open project that should have ended ends, and the current attempt is banked', () => {
    const { game, smith, id } = smithy([8, 1], 10)
    correct(game, id, { of: 'bonus', value: 10 })
    expect([game.state.projects, game.items.length, game.state.bankedDays[smith]]).toEqual([{}, 1, 3])
  })

  test('a success that was a failure takes the item back and reopens the work', () => {
    const { game, smith, id } = smithy([10], 7)
    correct(game, id, roll(0, 2))
    expect([game.items, game.balance(smith), historyOf(game, id).closed]).toEqual([[], 1250 * GP, null])
    game.rig(id, 10)
    game.days(7)
    expect(game.items).toMatchObject([{ costCp: 750 * GP }])
    expect(game.balance(smith)).toBe(1250 * GP)
  })

  test('what is already sold stands, and is flagged', () => {
    const { game, smith, id } = smithy([10], 7)
    game.run({ type: 'item.sell', id: game.items[0].id, quantity: 1, priceCp: 900 * GP })
    const [fact] = correct(game, id, roll(0, 9)).facts
    expect(linesOf(game, fact)).toContain(
      'Flagged: Full plate should never have been made, but was sold on 8 March 1492, for 900 gp. That stands.',
    )
    expect([game.state.projects, game.balance(smith)]).toEqual([{}, 2400 * GP])
  })

  test('a wrong price changes the materials, the ruin and the worth, and what cannot be paid is owed', () => {
    const { game, smith, id } = smithy([1, 10], 14, { gp: 800 })
    correct(game, id, { of: 'price', key: 'priceCp', value: 1800 * GP })
    expect(game.items).toMatchObject([{ valueCp: 1800 * GP, costCp: 900 * GP }])
    expect([game.balance(smith), Object.values(game.state.loans)]).toMatchObject([0, [{ lentCp: 100 * GP }]])
  })

  test('days lost keep the crafter from other work, unless the GM lets them be', () => {
    const { game, smith, id } = smithy([20], 3)
    correct(game, id, roll(0, 10), { waived: ['time'] })
    expect(game.state.characters[smith].away).toEqual([])
    game.undo()
    correct(game, id, roll(0, 10))
    expect(game.state.characters[smith].away).toEqual([{ from: 3, to: 7 }])
  })

  test('a charge that is still held is not given back', () => {
    const { game, smith, id } = smithy([1], 8, { gp: 500 })
    correct(game, id, roll(0, 9))
    expect([game.balance(smith), game.state.projects[id].phase]).toEqual([0, 'betweenAttempts'])
  })

  test('each attempt is reworked under the figures that it had', () => {
    const { game, smith, id } = smithy([8, 5], 8)
    overrule(game, id, 'dc', 13)
    game.days(6)
    correct(game, id, roll(0, 9))
    expect([game.items.length, game.state.bankedDays[smith]]).toEqual([1, undefined])
  })

  test('a correction read from an older ledger is refused', () => {
    const { game, id } = smithy([10], 7)
    const history = historyOf(game, id)
    game.days(1)
    expect(() => correct(game, id, roll(0, 2), { history })).toThrow('changed meanwhile')
  })

  test('corrections of random play leave a ledger that checks, and play goes on', async () => {
    const sorts = new Set()
    const forEveryCampaign = randomCampaigns({ runs: 12, steps: 150, values: ORDINARY })
    const corrected = await forEveryCampaign(async ({ game, random }) => {
      letTheAppRoll(game)
      game.days(40)
      const commits = begunProjects(game).flatMap((project) => {
        const { id, attempts } = project
        const { dice } = historyOf(game, id)
        expect(dice).toHaveLength(attempts)
        const fix = someFix(project, dice, random)
        const commit = tryTo(game, { type: 'project.correct', id, fix, reason: 'Misread' })
        if (commit) sorts.add(fix.of)
        return commit ?? []
      })
      for (const { facts } of commits) {
        // Only work with a secret check may be corrected without a word to the players.
        const isSecret = facts.some(({ text }) => text === 'Corrected')
        expect(playerFacts(facts).length).toBeOneOf(isSecret ? [0, 1] : [1])
      }
      game.days(20)
      expect((await readText(await fileText(game))).state).toEqual(game.state)
      return commits.length
    })
    expect(corrected).toBeGreaterThan(40)
    expect(sorts).toEqual(new Set(['roll', 'bonus', 'price', 'figure']))
  })
})

test('a correction works earlier weeks under the rules that they had, after a move to new ones', () => {
  const game = new Game()
  const id = game.queue(
    game.character('Smith'),
    { item: 'Vault', priceCp: 1500 * GP, category: 'typical' },
    { activity: 'weekly.craft' },
  )
  game.rig(id, 12, 12)
  game.days(14)
  const before = game.state.projects[id].state
  game.run({ type: 'campaign.setHouseRules', system: 'weekly', rules: { progressCp: 20 } })
  game.run({ type: 'project.adoptRules', ids: [id] })
  correct(game, id, roll(0, 12 + 5))
  const gained = (key) => game.state.projects[id].state[key] / before[key]
  // Checks of 25 and 20, in place of 20 and 20.
  expect(Object.keys(before).map(gained)).toContain(45 / 40)
})
