import { expect, test } from 'vitest'
import { planOf } from '@shared/campaign/records/project'
import { mean, oddsOf } from '@shared/odds'
import { WORK_DAY } from '@shared/core/work-time'
import { correct } from '../business/history'
import { d100, SWORD, Town } from './town'

const SUPERIOR = { ...SWORD, aim: 'superior' }
const UPGRADE = { item: 'silver sword', quality: 'superior', itemDifficulty: 1 }
const NAILS = { item: 'Nail', priceCp: 1000 }

function smithy(recipe = {}, systems) {
  const town = new Town(systems)
  const ana = town.smith('Ana', { rank: 'SJm' })
  const book = town.codex(ana, [{ item: 'Silver sword', ...recipe }])
  return { town, ana, book }
}
const oddsFor = ({ activity, prepared }) => oddsOf({ activity, ...prepared })

test('train, research and craft can be queued at once', () => {
  const town = new Town()
  const ana = town.smith('Ana')
  const book = town.codex(ana, [{ item: 'Silver sword' }])
  const workshop = town.workshop(ana, 120_000)
  town.rig(town.job(ana, 'train', { rankSought: 'SJm' }), d100('Vetting', 60))
  town.rig(town.job(ana, 'research', UPGRADE, { workshop }), d100('Research', 59))
  town.rig(town.job(ana, 'craft', SUPERIOR), 15)
  town.days(28 + 11 + 5)
  expect(town.state.projects).toEqual({})
  expect(town.state.codices[book].recipes[1]).toMatchObject({ item: 'Silver sword', difficulty: 5 })
  expect([town.state.workshops[workshop].valueCp, town.state.characters[ana].xp]).toEqual([129_000, 5000])
  expect(town.items).toMatchObject([{ traits: ['Superior'], valueCp: 12_000, costCp: 4000 }])
})

test('crafting waits while the research that it needs has stopped to ask', () => {
  const { town, ana } = smithy()
  town.rig(town.job(ana, 'research', UPGRADE, { stopOnFailure: true }), d100('Research', 100))
  const sword = town.job(ana, 'craft', SUPERIOR)
  town.days(30)
  expect(town.waiting(sword)).toContain('the recipe for Silver sword')
})

test('research names what the workshop lacks, and what a failure costs', () => {
  const { town, ana } = smithy()
  const workshop = town.workshop(ana, 100_000)
  expect(() => town.job(ana, 'research', UPGRADE, { workshop })).toThrow('This workshop needs 200 gp more')
  town.run({ type: 'workshop.invest', id: workshop, payer: ana, cp: 20_000 })
  expect(town.figures(ana, 'research', UPGRADE, { workshop })).toMatchObject({
    Chance: '59%',
    'Cost of failing': '400 gp or 900 gp',
  })
  expect(() => town.job(ana, 'research', { item: 'Silver sword' })).toThrow('already holds')
})

test('the quote shows both ways of working', () => {
  const { town, ana } = smithy({ quality: 'superior' })
  expect(town.figures(ana, 'craft', SUPERIOR)).toMatchObject({
    'By rank': '15% superior',
    'By general skill': '60% superior',
  })
})

test('a barred quality is refused, and unrolled work rolls nothing', () => {
  const { town, ana } = smithy()
  town.rules({ qualityLimits: [{ name: 'weaponsmithing', best: 'superior' }] })
  expect(() => town.job(ana, 'craft', { ...SWORD, aim: 'masterwork' })).toThrow('no higher than superior')
  town.job(ana, 'craft', { ...SWORD, aim: 'improvised' })
  town.days(5)
  expect(town.items[0].traits).toEqual(['Improvised'])
  expect(town.facts.flatMap(({ rolls }) => rolls ?? [])).toEqual([])
})

test('a job takes nothing until every ingredient and tool is there, and draws on stock before coin', () => {
  const ingredients = [
    { name: 'Iron', quantity: 2 },
    { name: 'Nail', quantity: 1 },
  ]
  const { town, ana } = smithy({ ingredients, tools: [{ name: 'Tongs' }] })
  const find = (ingredient, amount) => town.run({ type: 'stock.move', from: 'outside', to: ana, ingredient, amount })
  find('Iron', 2)
  find(null, 1000)
  const sword = town.job(ana, 'craft', SWORD)
  town.days(1)
  expect(town.waiting(sword)).toContain('Tongs')
  find('tongs', 1)
  town.days(1)
  expect([town.waiting(sword), town.balance(ana, 'ingredient:iron')]).toEqual(['Waits for 1 Nail', 2])
  town.rig(sword, 5)
  town.rig(town.job(ana, 'craft', NAILS), 5)
  town.days(3)
  expect(town.items.map(({ name }) => name)).toEqual(['Silver sword'])
  expect(town.state.balances[ana]).toEqual({ coin: 2_000_000 - 3400, 'ingredient:tongs': 1 })
})

test('working until all are made repeats only what was lost', () => {
  const { town, ana } = smithy()
  town.rig(town.job(ana, 'craft', { ...NAILS, quantity: 4, until: 'made' }), 5, 20, 5, 5, 5)
  town.days(3)
  expect([town.items[0].quantity, town.state.projects, town.balance(ana)]).toEqual([4, {}, 2_000_000 - 5 * 400])
})

test('a better crafter who takes over finishes only the lot that was paid for, at their own cost', () => {
  const { town, ana } = smithy()
  const bo = town.smith('Bo')
  const id = town.job(bo, 'craft', { ...NAILS, aim: 'excellent', quantity: 4 })
  town.rig(id, 5, 5, 5, 5)
  town.days(1)
  town.run({ type: 'project.edit', id, ...planOf(town.state.projects[id]), crafter: ana })
  town.rig(id, 5, 5, 5)
  town.days(3)
  expect([town.items[0].quantity, town.balance(bo)]).toEqual([4, 2_000_000 - 4 * 400])
})

test('a price is corrected at the rates of the rank that the work was done at', () => {
  const { town } = smithy()
  const bo = town.smith('Bo')
  const id = town.job(bo, 'craft', NAILS)
  town.rig(id, 5)
  town.days(5)
  const [craft] = town.state.characters[bo].data.guild.crafts
  town.run({ type: 'character.save', id: bo, record: { data: { guild: { crafts: [{ ...craft, rank: 'SJm' }] } } } })
  correct(town, id, { of: 'price', key: 'priceCp', value: 2000 })
  expect(town.balance(bo)).toBe(2_000_000 - 1000)
  expect(town.items).toMatchObject([{ valueCp: 2000, costCp: 1000 }])
})

test('a batch of 10,000 has exact odds', () => {
  const { town, ana } = smithy()
  const once = oddsFor(town.quote(ana, 'craft', { ...NAILS, quantity: 10_000, aim: 'superior' }))
  expect([once.exact, mean(once.time) / WORK_DAY]).toEqual([true, expect.closeTo(3334 * 4)])
  expect(once.outcomes.find(({ text }) => text === 'Superior').expected).toBeCloseTo(1500)
  const until = oddsFor(town.quote(ana, 'craft', { ...NAILS, quantity: 10_000, until: 'made' }))
  expect([until.exact, mean(until.cost) / ((400 * 10_000) / 0.85)]).toEqual([true, expect.closeTo(1, 5)])
})

test('a batch under way is taken up where it stands', () => {
  const { town, ana } = smithy()
  const plan = town.plan(ana, { ...NAILS, quantity: 5 }, { activity: 'guild.craft' })
  town.rig(town.add('projects', { type: 'project.moveIn', ...plan, progress: { made: 3 }, paidCp: 2000 }), 5, 5)
  town.days(1)
  expect([town.items[0].quantity, town.balance(ana)]).toEqual([2, 2_000_000])
})

test('foraging and treasure add to stock', () => {
  const { town, ana } = smithy()
  const foraging = (die) => ({ label: 'Foraging', sides: 20, die })
  town.rig(town.job(ana, 'forage', { difficulty: 4, trips: 2, valueCp: 300 }), foraging(13), foraging(14))
  town.days(2)
  town.act(ana, 'guild.treasure', { valueCp: 5009 }, d100('Components', 10))
  town.act(ana, 'guild.treasure', { valueCp: 5009 }, d100('Components', 11))
  expect(town.balance(ana, 'materials')).toBe(800)
})

test('a rated sword breaks off its stack, and is repaired for a fifth', () => {
  const { town, ana } = smithy({}, ['guild', 'rating'])
  town.rig(town.job(ana, 'craft', { ...SWORD, material: 'Adamantine', quantity: 2 }), 5, 5)
  town.rig(town.job(ana, 'craft', NAILS), 5)
  town.days(5)
  expect(town.items.map(({ data }) => data.rating?.rating)).toEqual([115, undefined])
  town.act(ana, 'rating.breakCheck', { itemId: town.items[0].id, modifier: -50 }, d100('Break check', 66))
  const broken = town.items.filter((item) => item.broken)
  expect(broken).toMatchObject([{ quantity: 1, valueCp: 10_000 }])
  const before = town.balance(ana)
  const repair = (die) => {
    town.rig(town.job(ana, 'repair', { itemId: broken[0].id }), die)
    town.run({ type: 'time.advance', to: { count: 1, unit: 'days' } })
    return town.state.items[broken[0].id].broken
  }
  expect([repair(20), repair(5), before - town.balance(ana), town.items.length]).toEqual([true, false, 1600, 3])
})

test('an item cannot be sold off the bench in mid-repair', () => {
  const { town, ana } = smithy()
  const id = town.add('items', {
    type: 'item.save',
    record: { name: 'Plate', owner: ana, valueCp: 900_000, broken: true },
  })
  town.job(ana, 'repair', { itemId: id })
  town.days(1)
  expect(() => town.run({ type: 'item.sell', id, quantity: 1, priceCp: 1 })).toThrow(
    '“Repair: Plate” still needs Plate',
  )
})

test('the rating layer works over a roll-high system', () => {
  const town = new Town(['complexity', 'rating'])
  town.rig(town.queue(town.character('Ana', { bonus: 8 })), 15)
  town.days(7)
  expect(town.items[0].data.rating.rating).toBe(90)
})

test('a repair pays for materials, even where a recipe’s ingredients are all of them', () => {
  const town = new Town()
  const owner = town.smith('Ana', { rank: 'Jm' })
  town.codex(owner, [{ item: 'Sword', ingredients: [{ name: 'Iron', quantity: 5 }], ingredientsOnly: true }])
  const itemId = town.add('items', {
    type: 'item.save',
    record: { name: 'Sword', owner, valueCp: 10_000, broken: true },
  })
  const before = town.balance(owner)
  town.rig(town.job(owner, 'repair', { itemId }), 5)
  town.days(2)
  expect([town.items[0].broken, before - town.balance(owner)]).toEqual([false, 900])
})
