import { expect, test } from 'vitest'
import { unnamedStanding } from '@shared/campaign/downtime/standing'
import { playerView } from '@shared/campaign/player-view/player-view'
import { digestOf } from '@shared/campaign/story/digest'
import { EXAMPLES } from '@shared/rules/systems/custom'
import { playerViewer } from '@shared/campaign/player-view/viewer'
import { correct } from '../business/history'
import { GP } from '../support/campaign'
import { toldTo } from '../support/digest'
import { handoutOf } from '../support/handouts'
import { CALM, newTable, roll } from './table'

const setRules = (game, rules) => game.run({ type: 'campaign.setHouseRules', system: 'custom', rules })

test('favours from carousing are kept, named, reported and spent', async () => {
  const { game, mira: character, order, held } = await newTable()
  order('carouse', 20)
  expect(toldTo(game, character, game.days(7).facts).join()).toContain('The toast of the town. Favour +2')
  expect(unnamedStanding(game.state)).toHaveLength(1)

  game.run({ type: 'standing.name', character, thing: 'Favour', name: null, to: 'Orla', secret: { note: 'A spy' } })
  expect(held()).toEqual(['Favour', 'Favour (Orla)'])
  game.run({ type: 'standing.leaveUnnamed', character })
  expect(unnamedStanding(game.state)).toEqual([])
  const report = JSON.stringify(await handoutOf(game, 'report', { subject: character }))
  expect(report).toContain('Favour · Favour (Orla)')
  expect(report + JSON.stringify(playerView(game.state))).not.toContain('A spy')

  const spend = { type: 'standing.spend', character, thing: 'Favour', name: 'Orla', count: 1, reason: 'a berth' }
  expect(() => game.run({ ...spend, count: 2 })).toThrow('They have only 1.')
  expect(toldTo(game, character, game.run(spend).facts).join()).toContain('Spent Favour (Orla): a berth')
  expect(() => game.run(spend)).toThrow('They no longer have that.')
  game.undo()
  expect(game.state.characters[character].standing.at(-1)).toMatchObject({ name: 'Orla', secret: { note: 'A spy' } })
})

test('a corrected roll takes back the favour that it gave, even once it is named', async () => {
  const { game, mira: character, order, held } = await newTable()
  const id = order('carouse', 12, CALM)
  game.run({ type: 'standing.give', character, thing: 'Favour', name: 'The duke', count: 1 })
  game.days(7)
  correct(game, id, roll(20))
  expect(held()).toEqual(['Favour (The duke)', '2 × Favour'])
  correct(game, id, roll(12))
  expect(held()).toEqual(['Favour (The duke)', 'Favour'])
  game.run({ type: 'standing.name', character, thing: 'Favour', name: null, to: 'Orla' })
  correct(game, id, roll(8))
  expect(held()).toEqual(['Favour (The duke)'])
})

test('a player is told what came of a corrected roll', async () => {
  const { game, mira, order } = await newTable()
  const id = order('carouse', 8, CALM)
  game.days(7)
  const { facts } = correct(game, id, roll(14))
  const told = toldTo(game, mira, facts, playerViewer).join()
  expect(told).toContain('was 14, not 8. Attempt 1: A new friend (was: A sore head). Favour +1. Mira: +5 XP')
  expect(told).not.toContain('Misread')
  const { chapters } = digestOf(game.state, game.facts)
  expect(chapters.find(({ who }) => who === mira).xp).toBe(game.state.characters[mira].xp)
})

test('work waits for the renown that it requires, and begins within the advance that earns it', async () => {
  const { game, mira: character, step, order, held } = await newTable()
  game.run({ type: 'standing.give', character, thing: 'Renown', count: 2 })
  expect(step('fight for the championship').work.quote.wait).toBe('Waits for Renown of 3, and has 2')
  order('fight for the championship', 20, CALM)
  order('fight', 18, CALM)
  game.days(14)
  expect([game.state.projects, held()]).toEqual([{}, ['Renown 3']])
  expect(game.balance(character)).toBe((1000 - 3 + 15 - 18) * GP)
})

test('a counted thing of the campaign’s own is spent each time, and follows its renaming', async () => {
  const { game, mira: character, order, held } = await newTable()
  const miracle = { name: 'Miracle', check: 'none', days: '1', needs: [{ thing: 'Piety', spends: '2' }] }
  const activities = [...EXAMPLES, miracle]
  setRules(game, { activities, things: [{ name: 'Piety' }] })
  game.run({ type: 'standing.give', character, thing: 'Piety', count: 5 })
  const id = order('miracle x3')
  game.days(9)
  expect([game.state.projects[id].state.made, held()]).toEqual([2, ['Piety 1']])
  setRules(game, { activities, things: [{ key: 'Piety', name: 'Grace' }] })
  expect(held()).toEqual(['Grace 1'])
  game.run({ type: 'standing.give', character, thing: 'Piety', count: 1 })
  game.days(1)
  expect([game.state.projects, held()]).toEqual([{}, []])
})

test('a thing that only an activity names, as one from another GM may, is a plain count', async () => {
  const { game, mira: character, order, held } = await newTable()
  setRules(game, {
    activities: [{ name: 'Duel', check: 'none', bands: [{ name: 'Won', gives: [{ thing: 'Glory' }] }] }],
  })
  order('duel')
  game.days(7)
  game.run({ type: 'standing.give', character, thing: 'Glory', count: 2 })
  expect(held()).toEqual(['Glory 3'])
})
