import { expect, test } from 'vitest'
import { TOOLS } from '@shared/rules/kits/fifth/sheet'
import { Town } from '../guild/town'
import { d20 } from '../table/scene'
import { DATA_SHEET, GADGETEER } from './generators/devices'

const data = { modern: GADGETEER, fifth: { tools: Object.keys(TOOLS), arcana: true } }

function withRecipe(system, item, rules?) {
  const town = new Town([system])
  if (rules) town.run({ type: 'campaign.setHouseRules', system, rules })
  const ana = town.character('Ana', { level: 5, gp: 9000, data })
  town.codex(ana, [{ item, ingredients: [{ name: 'Amber', quantity: 2 }] }])
  const stock = (amount) => town.run({ type: 'stock.move', from: 'outside', to: ana, ingredient: 'Amber', amount })
  return { town, ana, stock, left: () => town.balance(ana, 'ingredient:amber') }
}

const ROLLED_COST = { activities: [{ name: 'Carve', makes: true, check: 'none', upFront: '1d6' }] }

test.each([
  ['prototype.build', 'Charm', { gadget: 'Charm', ...DATA_SHEET }],
  ['modern.make', 'Charm', { item: 'Charm', complexity: 'simple', take10: true }, { usesWealth: true }],
  ['custom.make', 'Charm', { definition: 'Carve', called: 'Carve', item: 'Charm', priceCp: 100 }, ROLLED_COST],
  ['srd52.brewPotion', 'Potion of healing', {}],
  ['srd52.scribeScroll', 'Scroll of light', { spell: 'light', spellLevel: '0' }],
  ['srd52.magicItem', 'Charm', { item: 'Charm', rarity: 'common' }],
])('%s makes nothing without its recipe’s ingredients, and uses them once', (activity, item, order, rules?) => {
  const { town, ana, stock, left } = withRecipe(activity.split('.')[0], item, rules)
  const id = town.queue(ana, order, { activity })
  if (activity === 'modern.make') town.rig(id, d20('Wealth check', 20))
  town.days(90)
  expect([town.items, town.waiting(id)]).toEqual([[], 'Waits for 2 Amber'])
  stock(5)
  town.days(90)
  expect([town.items.length, left()]).toEqual([1, 3])
})

test('a piece whose materials are not afforded uses no ingredients', () => {
  const { town, ana, stock, left } = withRecipe('modern', 'Lock', { usesWealth: true })
  stock(4)
  const id = town.queue(ana, { item: 'Lock', quantity: 2 }, { activity: 'modern.make' })
  town.rig(id, d20('Wealth check', 1), d20('Wealth check', 20), 20)
  town.days(9)
  expect([town.items.length, left()]).toEqual([1, 2])
})
