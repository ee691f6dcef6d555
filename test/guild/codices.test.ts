import { expect, test } from 'vitest'
import { playerFact } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { recipeFor } from '@shared/rules/model/codex'
import { PLATE } from '../support/campaign'
import { d100, SWORD, Town } from './town'

const RECIPE = { item: 'Silver sword', quality: 'superior', difficulty: 4 }

function library(systems) {
  const town = new Town(systems)
  const [ana, bo] = [town.smith('Ana', { rank: 'SJm' }), town.smith('Bo', { rank: 'SJm' })]
  const id = town.codex(ana, [RECIPE])
  const pass = (how, to, more) => town.run({ type: 'codex.pass', id, how, to, ...more })
  const knows = (who) => recipeFor(town.state, who, 'SILVER SWORD') !== null
  return { town, ana, bo, id, pass, knows, xp: (who) => town.state.characters[who].xp }
}

test('only a holder who can read a codex has its recipes', () => {
  const { town, ana, bo, id, pass, knows, xp } = library()
  town.run({ type: 'codex.cipher', id, ciphered: true })
  expect([knows(ana), knows(bo)]).toEqual([true, false])
  pass('steal', bo, { source: 'theft' })
  expect([knows(ana), knows(bo), xp(bo)]).toEqual([false, false, 0])
  expect(() => town.run({ type: 'codex.copy', id, name: 'Copy' })).toThrow('in cipher')
  town.run({ type: 'codex.decipher', id, reader: bo, by: 'magic', source: 'theft' })
  expect([knows(bo), xp(bo), town.state.codices[id].owner]).toEqual([true, 400, ana])
  pass('return')
  expect([knows(ana), knows(bo)]).toEqual([true, false])
})

test('a copy gives XP once, and a replacement none', () => {
  const { town, ana, bo, id, pass, xp } = library()
  const copy = town.add('codices', { type: 'codex.copy', id, name: 'Copy', owner: bo, source: 'guild' })
  town.run({ type: 'codex.copy', id, name: 'Again', owner: bo, source: 'guild' })
  expect(() => town.run({ type: 'codex.copy', id, into: copy })).toThrow('already holds')
  pass('lose')
  town.run({ type: 'codex.copy', id: copy, name: 'Replacement', owner: ana, source: 'trade' })
  expect([xp(bo), xp(ana)]).toEqual([1000, 0])
})

test('without guild craft a codex is a recipe book that gives no XP', () => {
  const { town, ana, id, xp } = library(['weekly'])
  town.run({ type: 'codex.saveRecipe', id, recipe: { item: 'Flask' }, source: 'treasure' })
  expect([town.state.codices[id].recipes.length, xp(ana)]).toEqual([2, 0])
})

test('players never hear of a trap', () => {
  const { town, bo, id, pass } = library()
  town.run({ type: 'codex.ward', id, trap: 'Exploding runes', curse: '' })
  town.run({ type: 'codex.save', id, record: { name: 'Tome', secret: { note: '' } } })
  pass('lend', bo)
  expect(town.told.at(-1)).toBe('Tome carries a trap: Exploding runes')
  const known = [playerView(town.state), town.facts.map(playerFact), town.commits.map(({ label }) => label)]
  expect(JSON.stringify(known)).not.toMatch(/runes|trap/i)
})

test('a batch loses the recipe from its next item when the codex goes', () => {
  const { town, ana, pass } = library()
  const swords = town.job(ana, 'craft', { ...SWORD, aim: 'superior', quantity: 2 })
  town.rig(swords, 17, 17)
  town.days(1)
  pass('lose')
  town.days(20)
  expect(town.items).toMatchObject([{ quantity: 1, traits: ['Superior'] }])
})

test('research is not written into a stolen codex', () => {
  const { town, ana, bo, id, pass } = library()
  town.rig(town.job(ana, 'research', { item: 'Helm', codex: id }), d100('Research', 1))
  town.days(1)
  pass('steal', bo)
  town.days(10)
  expect(recipeFor(town.state, ana, 'Helm').codex.name).toBe('Notes of Ana')
  expect(recipeFor(town.state, bo, 'Helm')).toBeNull()
})

test('stock is neither bought without coin nor given without being held', () => {
  const { town, ana, bo } = library()
  const move = (more) => () => town.run({ type: 'stock.move', ingredient: 'Coal', amount: 3, ...more })
  expect(move({ from: 'outside', to: ana, priceCp: 1e9 })).toThrow('can spend only')
  expect(move({ from: ana, to: bo })).toThrow('has only 0 coal')
  move({ from: 'outside', to: ana, priceCp: 30 })()
  move({ from: ana, to: bo, priceCp: 50 })()
  expect([town.balance(ana), town.balance(bo, 'ingredient:coal')]).toEqual([2_000_020, 3])
})

test('a recipe’s ingredients are used under another system too, once for each item', () => {
  const town = new Town(['complexity'])
  const ana = town.character('Ana')
  town.codex(ana, [{ item: 'Full plate', ingredients: [{ name: 'Iron', quantity: 2 }] }])
  town.run({ type: 'stock.move', from: 'outside', to: ana, ingredient: 'Iron', amount: 3 })
  const plates = town.queue(ana, { ...PLATE, quantity: 2 })
  town.rig(plates, 9, 10)
  town.days(20)
  expect([town.items.length, town.balance(ana, 'ingredient:iron')]).toEqual([1, 1])
  expect(town.waiting(plates)).toBe('Waits for 2 Iron')
})

test.each([
  ['weekly', 'weekly.craft', { priceCp: 100 }],
  ['enchanting', 'enchanting.enchant', { priceCp: 5000, casterLevel: 1 }],
])('under %s a job waits for its recipe’s ingredients', (system, activity, order) => {
  const town = new Town([system])
  const ana = town.character('Ana')
  town.codex(ana, [{ item: 'Charm', ingredients: [{ name: 'Amber', quantity: 1 }] }])
  const charm = town.queue(ana, { item: 'Charm', ...order }, { activity })
  town.days(1)
  expect(town.waiting(charm)).toBe('Waits for 1 Amber')
})
