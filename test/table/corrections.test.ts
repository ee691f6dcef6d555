import { expect, test } from 'vitest'
import { playerFacts } from '@shared/campaign/player-view/facts'
import { lastKeyOf, lineOf, linesOf } from '../business/history'
import { Game, GP } from '../support/campaign'
import { forkOf } from '../support/random-play'
import { Scene } from './scene'

const correct = (game, key, fix) =>
  game.run({ type: 'action.correct', line: lineOf(game, key), fix, reason: 'Misread' })
const die = (value) => ({ of: 'roll', attempt: 0, place: 0, value })

const ACTIONS = {
  'prototype.use': (scene) => scene.prototype({ charges: 2, damage: 2 }),
  'modern.juryRig': (scene) =>
    scene.own('Radio', { modern: { specialty: 'electronic', complexity: 'complex' } }, { broken: true }),
}

test.each([
  ['prototype.use', 1, 15],
  ['prototype.use', 15, 3],
  ['prototype.use', 3, 1],
  ['modern.juryRig', 1, 20],
  ['modern.juryRig', 20, 1],
])('%s with a %i corrected to a %i leaves its item as the right roll would have', (activity, wrong, right) => {
  const [corrected, played] = [wrong, right].map((face) => {
    const scene = new Scene()
    scene.act(activity, { itemId: ACTIONS[activity](scene) }, face)
    return scene
  })
  const [{ id }] = corrected.items
  const seen = (scene) => [scene.status(id), scene.state.items[id].broken]
  const before = seen(corrected)
  expect(before).not.toEqual(seen(played))
  const key = lastKeyOf(corrected, 'action')
  correct(corrected, key, die(right))
  expect(seen(corrected)).toEqual(seen(played))
  correct(corrected, key, die(wrong))
  expect([seen(corrected), corrected.state.bankedDays]).toEqual([before, {}])
})

test('what later play has changed stays as it is, and the GM is told', () => {
  const scene = new Scene()
  const itemId = scene.prototype({ charges: 3 })
  scene.act('prototype.use', { itemId }, 3)
  const key = lastKeyOf(scene, 'action')
  scene.act('prototype.unjam', { itemId }, 20)
  scene.act('prototype.use', { itemId }, 15)
  const status = scene.status(itemId)
  const [fact] = correct(scene, key, die(15)).facts
  expect(scene.status(itemId)).toEqual(status)
  expect(linesOf(scene, fact.secret)).toContain('Reason: Misread')
  expect(JSON.stringify(playerFacts([fact]))).not.toContain('Misread')
})

test('the worth of a searched treasure is corrected in the stock that it gave', () => {
  const game = new Game({ systems: ['guild'] })
  const ana = game.character('Ana')
  const search = (each, valueCp) => {
    const plan = game.plan(ana, { valueCp }, { activity: 'guild.treasure' })
    each.run({ type: 'table.act', ...plan, dice: [{ label: 'Components', sides: 100, die: 1 }] })
  }
  const right = forkOf(game)
  search(right, 100 * GP)
  search(game, 1000 * GP)
  correct(game, lastKeyOf(game, 'action'), { of: 'price', key: 'valueCp', value: 100 * GP })
  expect(right.balance(ana, 'materials')).toBeGreaterThan(0)
  expect(game.balance(ana, 'materials')).toBe(right.balance(ana, 'materials'))
})
