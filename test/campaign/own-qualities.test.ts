import { expect, test } from 'vitest'
import { quote } from '@shared/campaign/projects/quote'
import { guild } from '@shared/rules/systems/guild'
import { Game, GP } from '../support/campaign'

test('a quality from the house rules has its own name, penalty, days and value', () => {
  const game = new Game({ systems: ['guild'] })
  const ownQualities = [{ name: 'Heirloom', like: 'superior', penalty: 5, extraDays: 10, valuePercent: 300 }]
  game.run({ type: 'campaign.setHouseRules', system: 'guild', rules: { ownQualities } })
  const id = game.character('Ana', { abilities: { int: 17 }, data: { guild: guild.sheets[0].typical } })
  const sword = { item: 'Sword', priceCp: 10 * GP, asGeneral: true }
  const plan = (order) => [id, { ...sword, ...order }, { activity: 'guild.craft' }]
  const [own, book] = [{ ownQuality: 'Heirloom' }, { aim: 'superior' }].map(
    (order) => quote(game.state, game.plan(...plan(order))).prepared.job,
  )
  expect([book.target - own.target, own.lotSeconds - book.lotSeconds]).toEqual([1, 7 * 8 * 3600])

  game.rig(game.queue(...plan({ ownQuality: 'Heirloom' })), 1)
  game.days(30)
  expect(game.items).toMatchObject([{ traits: ['Heirloom', 'Superior'], valueCp: 30 * GP }])
  expect(() => game.queue(...plan({ ownQuality: 'Mythic' }))).toThrow('no such quality')
})

test('a 5e batch uses a recipe’s ingredients for each of its items', () => {
  const game = new Game({ systems: ['srd52'] })
  const id = game.character('Ana', { data: { fifth: { tools: ['smith'] } } })
  const recipes = [{ item: 'Dagger', ingredients: [{ name: 'Iron', quantity: 2 }], tools: [] }]
  const state = { ...game.state, codices: { x1: { id: 'x1', name: 'Book', owner: id, holder: id, recipes } } }
  const { wait } = quote(
    state,
    game.plan(id, { item: 'Dagger', priceCp: 2 * GP, quantity: 10 }, { activity: 'srd52.craft' }),
  )
  expect(game.words(wait)).toBe('Waits for 20 Iron')
})
