import { expect, test } from 'vitest'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { glanceAt } from '@shared/campaign/forecast/words'
import { progressOf } from '@shared/campaign/projects/progress'
import { quote } from '@shared/campaign/projects/quote'
import { planOf } from '@shared/campaign/records/project'
import { dueRolls } from '@shared/campaign/time/rolls'
import { Game, GP } from '../support/campaign'
import { toldTo } from '../support/digest'
import { tryTo } from '../support/random-play'

const PLATE = { item: 'Plate armour', priceCp: 1500 * GP, tool: 'smith' }
const SMITH = { data: { fifth: { tools: ['smith'], arcana: true } } }
const fifth = () => new Game({ systems: ['srd51', 'srd52'] })

test('crafting waits for training that is queued, and is refused without it', () => {
  const game = fifth()
  const id = game.character('Bo', { data: {} })
  const craft = () => game.queue(id, { ...PLATE, priceCp: 10 * GP }, { activity: 'srd51.craft' })
  expect(craft).toThrow('Bo needs proficiency with smith’s tools')
  game.queue(id, { tool: 'smith' }, { activity: 'srd51.train' })
  craft()
  game.days(252)
  expect(game.items).toMatchObject([{ name: 'Plate armour', madeOn: 251 }])
  expect(game.balance(id)).toBe((2000 - 250 - 5) * GP)
})

test('a helper who joins shortens what is left, and a second needs the GM’s leave', () => {
  const game = fifth()
  const [id, ...others] = ['Ana', 'Bo', 'Cy'].map((name) => game.character(name, SMITH))
  const project = game.queue(id, PLATE, { activity: 'srd52.craft' })
  game.days(14)
  const join = (helpers) =>
    game.run({
      type: 'project.edit',
      ...planOf(game.state.projects[project]),
      id: project,
      order: { ...PLATE, helpers },
    })
  expect(() => join(others)).toThrow('The rules allow 1 assistant')
  join(others.slice(0, 1))
  game.days(100)
  expect(game.items[0].madeOn).toBe(14 + 68 - 1)
})

test('work moved in is not paid for twice, and cancelling returns the unworked part', () => {
  const game = fifth()
  const id = game.character('Ana', SMITH)
  const plan = game.plan(id, PLATE, { activity: 'srd51.craft' })
  const project = game.add('projects', { type: 'project.moveIn', ...plan, progress: { done: 290 }, paidCp: 750 * GP })
  game.days(10)
  expect([game.balance(id), game.state.projects[project], game.items.length]).toEqual([2000 * GP, undefined, 1])

  const second = game.queue(id, PLATE, { activity: 'srd51.craft' })
  game.days(21)
  game.run({ type: 'project.cancel', id: second })
  expect(game.balance(id, 'materials')).toBe((750 * GP * 279) / 300)
})

test('a magic item uses up the base item that an earlier job makes', () => {
  const game = fifth()
  const id = game.character('Ana', SMITH)
  game.queue(id, { item: 'Shield +1', baseItem: 'Shield', market: 'found' }, { activity: 'srd52.magicItem' })
  game.queue(id, { item: 'Shield', priceCp: 10 * GP }, { activity: 'srd52.craft' })
  game.days(11)
  expect(game.items).toMatchObject([{ name: 'Shield +1', valueCp: 410 * GP }])
})

test('a potion of healing from the catalog follows its own rule', () => {
  const game = fifth()
  const id = game.character('Ana', { data: { fifth: { tools: ['herbalism'] } } })
  game.queue(id, { item: 'Potion of healing', priceCp: 50 * GP }, { activity: 'srd52.craft' })
  game.days(1)
  expect([game.items.length, game.balance(id)]).toEqual([1, 1975 * GP])
})

const RUNE = { item: 'Striking rune', priceCp: 65 * GP, itemLevel: 4 }
function runesmith(sheet = {}) {
  const game = new Game({ systems: ['pf2'] })
  return { game, id: game.character('Ana', { level: 5, data: { pf2: { rank: 'expert', bonus: 13, ...sheet } } }) }
}

test('a formula on the sheet saves a day', () => {
  const { game, id } = runesmith({ formulas: [{ name: 'striking rune' }] })
  expect(quote(game.state, game.plan(id, RUNE, { activity: 'pf2.craft' })).prepared.job.days).toBe(1)
})

test('a crafter can stop working the price down, and pay the rest', () => {
  const { game, id } = runesmith()
  const project = game.queue(id, { ...RUNE, extraDays: 99 }, { activity: 'pf2.craft' })
  game.rig(project, { label: 'Crafting check', sides: 20, die: 10 })
  game.days(9)
  game.run({ type: 'project.edit', ...planOf(game.state.projects[project]), id: project, order: RUNE })
  game.days(1)
  expect([game.items.length, game.balance(id)]).toEqual([1, (2000 - 65 + 7) * GP])
})

test.each([
  [{ kind: 'weapon', traits: ['Rare'] }, 10, 400],
  [{ kind: 'consumable', traits: ['rare'] }, 5, 200],
  [{ kind: 'consumable', traits: ['Level 5'] }, 5, 300],
  [{ kind: 'weapon' }, 80, 400],
])('under 5.2, %j worth 4,000 gp is repaired in %i days for %i gp', (record, days, gp) => {
  const game = fifth()
  const owner = game.character('Ana', SMITH)
  const broken = { name: 'Heirloom', owner, valueCp: 4000 * GP, broken: true, ...record }
  const itemId = game.add('items', { type: 'item.save', record: broken })
  game.queue(owner, { itemId }, { activity: 'srd52.repair' })
  game.days(days - 1)
  expect(game.items).toMatchObject([{ broken: true }])
  game.days(1)
  expect([game.items, game.balance(owner)]).toMatchObject([[{ broken: false }], (2000 - gp) * GP])
})

const onSale = (die) => ({ label: 'Materials on sale', sides: 100, die })

test.each([4, 8, 16])('the wait for materials is seven days at %i hours a day', (hoursPerDay) => {
  const game = fifth()
  const id = game.character('Ana', { ...SMITH, hoursPerDay })
  const project = game.queue(id, { item: 'Wand' }, { activity: 'srd52.magicItem' })
  game.rig(project, onSale(99), onSale(99))
  game.days(6)
  expect(game.state.projects[project].attempts).toBe(0)
  game.days(1)
  expect(game.state.projects[project].attempts).toBe(1)
})

test('leaving a job keeps the pay of every day worked', () => {
  const { game, id } = runesmith()
  const project = game.queue(id, { days: 20 }, { activity: 'pf2.earnIncome' })
  game.rig(project, { label: 'Crafting check', sides: 20, die: 11 })
  game.days(6)
  game.run({ type: 'project.cancel', id: project })
  expect(game.balance(id)).toBe((2000 + 6) * GP)
})

test('5e’s days to go follow each day, not each week', () => {
  const game = fifth()
  const project = game.queue(game.character('Ana', SMITH), PLATE, { activity: 'srd52.craft' })
  game.days(10)
  expect(progressOf(game.state.projects[project]).text).toBe('140 days to go')
})

test('a job that pays even on a failure is quoted by its chance of dismissal', () => {
  const game = new Game({ systems: ['pf2'] })
  // Against DC 20, a 1 or a 2 with +8 misses by ten.
  const id = game.character('Lem', { level: 5, data: { pf2: { bonus: 8 } } })
  const job = game.queue(id, { days: 7 }, { activity: 'pf2.earnIncome' })
  const glance = game.words(glanceAt(outlookOf(new OddsCache(false), game.state, game.state.projects[job])))
  expect(glance).toMatch(/ · dismissed \(critical failure\) 10%$/)
})

test('with no skill chosen, income is earned with the best', () => {
  const game = new Game({ systems: ['pf2'] })
  const skills = [
    { name: 'Lore', rank: 'trained', bonus: 15 },
    { name: 'Performance', rank: 'expert', bonus: 14 },
  ]
  const id = game.character('Lem', { level: 5, data: { pf2: { rank: 'untrained', skills } } })
  game.rig(game.queue(id, { days: 3 }, { activity: 'pf2.earnIncome' }), {
    label: 'Performance check',
    sides: 20,
    die: 10,
  })
  expect(toldTo(game, id, game.days(3).facts)).toEqual(['Earn income: Worked (success). Earned 3 gp. [1 attempt]'])
})

const FIRE = { item: 'Fire', priceCp: 4 * GP, itemLevel: 1, kind: 'consumable' }
const check = (die) => ({ label: 'Crafting check', sides: 20, die })

test('the digest says where the materials of a failed item went', () => {
  const { game, id } = runesmith()
  game.rig(game.queue(id, FIRE, { activity: 'pf2.craft' }), { ...check(2), oneOff: -3 })
  expect(toldTo(game, id, game.days(2).facts)).toEqual([
    'Fire: Failure. Materials worth 2 gp went to stock. [1 attempt]',
  ])
})

test.each([
  [2, 15, 'Made 4 × Fire'],
  [15, 1, 'gives up 4 × Fire'],
])('the digest says what became of the goods when a %i is corrected to %i', (die, value, sentence) => {
  const { game, id } = runesmith({ bonus: 10 })
  const project = game.queue(id, { ...FIRE, quantity: 4 }, { activity: 'pf2.craft' })
  game.rig(project, check(die))
  game.days(2)
  const fix = { of: 'roll', attempt: 0, place: 0, value }
  tryTo(game, { type: 'project.correct', id: project, fix, reason: 'Misread' })
  expect(toldTo(game, id, game.facts).join()).toContain(sentence)
})

test('the digest does not add “Success” to a batch that was made', () => {
  const { game, id } = runesmith()
  game.rig(game.queue(id, { ...FIRE, quantity: 6 }, { activity: 'pf2.craft' }), check(5), check(5))
  expect(toldTo(game, id, game.days(4).facts)).toEqual(['Made 6 × Fire. [2 attempts, 24 gp spent]'])
})

test.each([
  ['pf2.craft', FIRE, 1],
  ['pf2.craft', { ...FIRE, quantity: 9 }, 3],
  ['pf2.earnIncome', { days: 20 }, 1],
])(
  'a player who rolls for %s is told how many rolls it takes, not how many a month has room for',
  (activity, order, ahead) => {
    const game = new Game({ systems: ['pf2'] })
    const id = game.character('Ana', { level: 5, rollsOwnDice: true, data: { pf2: { bonus: 30 } } })
    game.queue(id, order, { activity })
    game.days(28)
    expect(dueRolls(game.state)).toMatchObject([{ ahead }])
  },
)
