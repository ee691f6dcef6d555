import { expect, test } from 'vitest'
import { usesCoin } from '@shared/campaign/records/state'
import { catalogFor } from '@shared/campaign/catalog/entries'
import { orderFromCatalog } from '@shared/rules/model/catalog'
import { modern } from '@shared/rules/systems/modern'
import { make } from '@shared/rules/systems/modern/make'
import { d20, Scene } from './scene'

const useWealth = (scene) =>
  scene.run({ type: 'campaign.setHouseRules', system: 'modern', rules: { usesWealth: true } })

test('a jury-rig holds for one encounter, and no second one is allowed before a full repair', () => {
  const scene = new Scene()
  const itemId = scene.own('Radio', { modern: { specialty: 'electronic', complexity: 'complex' } }, { broken: true })
  expect(scene.words(scene.act('modern.juryRig', { itemId }, 6).facts[0].workings[0].text)).toBe(
    'd20 6 + 9 Craft (electronic) = 15 against DC 15',
  )
  expect(scene.status(itemId).badges).toContainEqual({ text: 'Jury-rigged', tone: 'warning' })
  scene.run({ type: 'encounter.end' })
  expect(scene.status(itemId)).toMatchObject({ badges: [{ text: 'Broken' }], next: { activity: 'modern.repair' } })
  expect(() => scene.act('modern.juryRig', { itemId }, 20)).toThrow('needs a full repair')
  scene.job('modern.repair', { itemId, take20: true })
  scene.days(3)
  expect(scene.state.items[itemId].broken).toBe(false)
  scene.run({ type: 'item.save', id: itemId, record: { broken: true } })
  expect(scene.offers(itemId)['modern.juryRig']).toBeNull()
})

test('a failure spoils the item only where the GM rules so', () => {
  const scene = new Scene()
  const itemId = scene.own('Jet', { modern: { complexity: 'advanced' } }, { broken: true })
  scene.act('modern.juryRig', { itemId }, 1)
  expect(scene.offers(itemId)['modern.repair']).toBeNull()
  scene.act('modern.juryRig', { itemId, spoils: true }, 1)
  expect(scene.offers(itemId)['modern.repair']).toContain('spoiled')
})

test('untrained crafters and those without the feat are refused', () => {
  const scene = new Scene()
  const novice = scene.character('Pip', { data: { modern: { electronic: 0, technology: 9 } } })
  expect(() => scene.queue(novice, { item: 'Lock' }, { activity: 'modern.make' })).toThrow(
    'Craft (mechanical), which Pip',
  )
  expect(() => scene.queue(novice, { device: 'Ray', points: 1 }, { activity: 'modern.invent' })).toThrow('Inventor')
})

test('a detonator goes on one stick of a stack, and is disarmed at the DC that it was set to', () => {
  const scene = new Scene()
  const itemId = scene.own('Dynamite', { modern: { explosive: true } }, { quantity: 3, valueCp: 100 })
  scene.act('modern.setDetonator', { itemId, disarmDc: 20 }, 11)
  expect(scene.items.map(({ id, quantity, valueCp }) => [quantity, valueCp, scene.status(id).badges.length])).toEqual([
    [1, 34, 1],
    [2, 66, 0],
  ])
  expect(scene.act('modern.disarm', { itemId }, 7).facts[0].text).toBe('Not disarmed')
  expect(scene.act('modern.disarm', { itemId }, 6).facts[0].text).toBe('It explodes')
  expect(scene.items.map(({ quantity }) => quantity)).toEqual([2])
})

test('undoing an action and trying again gives the same die', () => {
  const scene = new Scene()
  const first = scene.act('modern.hotWire', {}).facts
  scene.undo()
  expect(scene.act('modern.hotWire', {}).facts).toEqual(first)
})

test('ending an encounter spends inventions, but for those that are spared', () => {
  const scene = new Scene()
  const [, kept] = ['Ray', 'Jetpack'].map((name) => scene.own(name, { modern: { points: 4 } }))
  scene.run({ type: 'encounter.end', spared: [kept] })
  expect(scene.items.map(({ name }) => name)).toEqual(['Jetpack'])
  expect(() => scene.run({ type: 'encounter.end', spared: [kept] })).toThrow('Nothing would end')
  scene.undo()
  expect(scene.items).toHaveLength(2)
})

test('under Wealth no coin moves, and a piece whose materials are not afforded takes no time', () => {
  const scene = new Scene()
  useWealth(scene)
  const project = scene.job('modern.make', { item: 'Lock', quantity: 2, materialsCp: 500 })
  scene.rig(project, d20('Wealth check', 5), d20('Wealth check', 6), 11)
  scene.run({ type: 'time.advance', to: { count: 28, unit: 'hours' } })
  expect(scene.items.map(({ quantity }) => quantity)).toEqual([1])
  expect(scene.balance(scene.hero)).toBe(200_000)
})

test('a campaign shows coin unless all its systems do without', () => {
  const [alone, mixed] = [new Scene({ systems: ['modern'] }), new Scene()]
  expect(usesCoin(alone.state)).toBe(true)
  for (const scene of [alone, mixed]) useWealth(scene)
  expect([usesCoin(alone.state), usesCoin(mixed.state)]).toEqual([false, true])
})

test('every catalog item can be queued with no other typing', () => {
  const scene = new Scene()
  for (const entry of catalogFor({}, modern.catalog())) scene.job('modern.make', orderFromCatalog(make, entry))
  expect(Object.keys(scene.state.projects)).toHaveLength(15)
})

test.each([true, false])(
  'a recipe’s ingredients are used whether or not a Wealth check buys the materials (at hand: %s)',
  (materialsAtHand) => {
    const scene = new Scene()
    useWealth(scene)
    const recipes = [{ item: 'Radio', ingredients: [{ name: 'Valve', quantity: 2 }] }]
    scene.run({ type: 'codex.save', record: { name: 'Manual', owner: scene.hero, recipes } })
    const valves = scene.own('Valve', {}, { quantity: 5 })
    scene.job('modern.make', { item: 'Radio', complexity: 'simple', take10: true, materialsAtHand })
    scene.days(1)
    expect([scene.state.items[valves].quantity, scene.items.at(-1).name]).toEqual([3, 'Radio'])
  },
)
