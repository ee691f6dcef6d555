import { expect, test } from 'vitest'
import { heldBackIn } from '@shared/campaign/commissions/held-back'
import { Town } from '../guild/town'
import { GP } from '../support/campaign'
import { forkOf } from '../support/random-play'
import { correctAmount, lastKeyOf } from './history'

function stocked() {
  const town = new Town()
  const smiths = ['Gorm', 'Dagna'].map((name) => town.smith(name))
  const order = { item: 'Sword', priceCp: 10 * GP, kind: 'weapon', quantity: 3, until: 'made' }
  const projects = [...smiths, smiths[0]].map((smith) => town.job(smith, 'craft', order))
  town.days(100)
  return { town, smiths, projects, ids: town.items.map(({ id }) => id) }
}

test('selling many stacks is selling each, careers included, in one step', () => {
  const { town, smiths, ids } = stocked()
  const oneByOne = forkOf(town)
  for (const { id, quantity, valueCp } of town.items)
    oneByOne.run({ type: 'item.sell', id, quantity, priceCp: valueCp * 1.5 })
  const commits = town.commits.length
  town.run({ type: 'item.sellAll', ids, percent: 150 })
  expect([ids.length, town.items, town.commits.length]).toEqual([3, [], commits + 1])
  expect(town.craft(smiths[0]).profitCp).toBeGreaterThan(0)
  expect([town.state.balances, town.state.characters]).toEqual([oneByOne.state.balances, oneByOne.state.characters])
})

test('a buyer who cannot pay for all buys none', () => {
  const { town, ids } = stocked()
  town.run({ type: 'purse.set', account: town.guild, cp: 40 * GP })
  expect(() => town.run({ type: 'item.sellAll', ids, buyer: town.guild })).toThrow('can spend only')
  expect(town.items.filter(({ owner }) => owner === town.guild)).toEqual([])
})

test('goods for an open commission are held back', () => {
  const { town, projects } = stocked()
  const terms = { name: 'Swords', customer: 'outside', stranger: 'Baron', seller: town.guild, priceCp: GP }
  town.run({ type: 'commission.save', ...terms, project: projects[1] })
  expect(town.items.filter(heldBackIn(town.state, 'outside'))).toMatchObject([{ project: projects[1] }])
})

test.each(['outside', 'guild'])('correcting a sale to the %s corrects its maker’s career, points and all', (to) => {
  const { town, smiths, ids } = stocked()
  const buyer = to === 'guild' ? town.guild : to
  town.run({ type: 'purse.set', account: town.guild, cp: 100_000 * GP })
  const sale = { type: 'item.sell', id: ids[0], quantity: town.state.items[ids[0]].quantity, buyer }
  const right = forkOf(town)
  right.run({ ...sale, priceCp: 450 * GP })
  town.run({ ...sale, priceCp: 45_000 * GP })
  expect(town.craft(smiths[0]).points).toBe(2)
  correctAmount(town, lastKeyOf(town, 'sale'), 450 * GP)
  expect(town.craft(smiths[0])).toMatchObject({
    points: 0,
    profitCp: right.state.characters[smiths[0]].data.guild.crafts[0].profitCp,
  })
})
