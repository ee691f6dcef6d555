import { describe, expect, test } from 'vitest'
import { rowKey } from '@shared/rules/model/fields'
import { GP } from '../support/campaign'
import { SWORD, Town } from './town'

const NPC = { kind: 'npc', gp: 0 }
const factsOf = (town, kind) => town.facts.filter((fact) => fact.kind === kind)
const fund = (town, gp) => town.run({ type: 'purse.set', account: town.guild, cp: gp * GP })
const setPay = (town, ...rates) => town.run({ type: 'guild.setPay', guild: town.guild, period: 'weeks', rates })
const train = (town, terms) => town.run({ type: 'guild.setTraining', guild: town.guild, trains: true, ...terms })

describe('ingredients', () => {
  function smithy(gp, more) {
    const town = new Town()
    const ana = town.smith('Ana', { rank: 'Jm' }, { gp })
    const ingredients = [{ name: 'Silver ingot', quantity: 3 }]
    town.codex(ana, [{ item: SWORD.item, ingredients, ingredientsOnly: true }])
    const project = town.job(ana, 'craft', SWORD, more)
    const buy = (prices = [{ name: 'silver ingot', cp: 4 * GP }]) =>
      town.run({ type: 'policy.set', account: ana, buysIngredients: true, prices })
    return { town, ana, project, buy }
  }

  test('what is lacking is bought, and only what has a price', () => {
    const { town, ana, project, buy } = smithy(100)
    buy([])
    town.days(1)
    expect(town.waiting(project)).toBe('Waits for 3 Silver ingot')
    buy()
    expect(town.figures(ana, 'craft', SWORD)['Buys first']).toBe('3 × Silver ingot, for 12 gp')
    town.days(1)
    expect([town.balance(ana), town.state.projects[project].spentCp]).toEqual([88 * GP, 12 * GP])
    town.run({ type: 'project.cancel', id: project })
    town.job(ana, 'craft', { ...SWORD, quantity: 1 })
    town.days(1)
    expect(town.balance(ana)).toBe(88 * GP)
  })

  test('a purchase waits for coin that comes in mid-advance, and keeps to a spending cap', () => {
    const { town, ana, buy } = smithy(5)
    buy()
    const every = { count: 1, unit: 'years' }
    town.run({
      type: 'recurring.add',
      name: 'Gift',
      kind: 'other',
      from: ['outside'],
      to: [ana],
      cp: 7 * GP,
      every,
      firstOn: 4,
    })
    town.days(5)
    expect(factsOf(town, 'workPaid')).toMatchObject([{ at: 4 * 86_400, cp: 12 * GP }])

    const capped = smithy(100, { capCp: 10 * GP })
    capped.buy()
    capped.town.days(1)
    expect(capped.town.waiting(capped.project)).toContain('spending cap')
  })
})

test('rent goes to whoever owns the workshop, until the tenant does', () => {
  const town = new Town()
  const [ana, bo] = [town.smith('Ana', {}, { gp: 100 }), town.smith('Bo', {}, { gp: 0 })]
  const id = town.workshop(town.guild, 0)
  const lease = (tenant) =>
    town.run({ type: 'workshop.lease', id, tenant, cp: 5 * GP, every: { count: 1, unit: 'weeks' } })
  expect(() => lease(town.guild)).toThrow('Its owner pays no rent')
  lease(ana)
  for (const owner of [bo, ana, bo]) {
    town.days(14)
    town.run({ type: 'workshop.save', id, record: { name: 'Forge', owner } })
  }
  expect([ana, town.guild, bo].map((each) => town.balance(each) / GP)).toEqual([80, 10, 10])
})

test('dues and wages follow those who join and leave, by rank', () => {
  const town = new Town()
  fund(town, 1000)
  const [ana, bo] = [town.smith('Ana', { rank: 'M' }, NPC), town.smith('Bo', { rank: 'Jm' }, { ...NPC, guild: null })]
  expect(() => setPay(town)).toThrow('Enter dues or wages')
  setPay(town, { rank: 'general', dues: GP }, { rank: 'JJm', wages: 5 * GP }, { rank: 'M', wages: 20 * GP })
  town.days(7)
  town.run({ type: 'guild.join', character: bo, guild: town.guild })
  town.days(7)
  town.run({ type: 'guild.leave', character: ana, guild: town.guild })
  town.days(7)
  expect([ana, bo].map((each) => town.balance(each) / GP)).toEqual([2 * 19, 2 * 4])
  const [{ id }] = Object.values(town.state.recurring)
  expect(() => town.run({ type: 'recurring.stop', id, stopped: false })).toThrow('follows the roster')
})

describe('careers', () => {
  function school() {
    const town = new Town()
    fund(town, 50_000)
    const ranks = { Ana: 'M', Bo: 'Jm', Cy: 'apprentice', Di: 'apprentice' }
    const [ana, bo, cy, di] = Object.entries(ranks).map(([name, rank]) => town.smith(name, { rank, choices: 0 }, NPC))
    return { town, ana, bo, cy, di }
  }

  test('a rank stands for its choices, and the one that is lacking can be given', () => {
    const { town, ana } = school()
    expect(() => town.job(ana, 'train', { rankSought: 'CM' })).toThrow('needs 1 more skill choice')
    town.run({ type: 'guild.giveChoice', character: ana, craft: rowKey(town.craft(ana)) })
    expect(town.craft(ana).choices).toBe(4)
    expect(town.quote(ana, 'train', { rankSought: 'CM' }).refusal).toBeNull()
  })

  test('each who is ready gets the best trainer who is free', () => {
    const { town, ana, bo, cy, di } = school()
    train(town)
    const pairs = Object.values(town.state.projects).map(({ crafter, order }) => [crafter, order.trainer])
    expect(pairs).toEqual([
      [cy, ana],
      [di, bo],
    ])
    expect(() => train(new Town())).toThrow('nobody could teach')
  })

  test('a course that is queued in mid-advance begins as soon as the student’s piece in hand is done', () => {
    const town = new Town()
    fund(town, 3000)
    const ranks = { Ana: 'M', Bo: 'JJm', Cy: 'apprentice' }
    const crafters = Object.entries(ranks).map(([name, rank]) =>
      town.smith(name, { rank, choices: Number(name === 'Bo') }, NPC),
    )
    const work = { activity: 'guild.craft', order: SWORD }
    town.run({ type: 'standingOrder.save', kind: 'repeat', crafters, account: town.guild, work })
    train(town)
    town.days(30)
    // Bo's course takes 14 days, and Cy's third sword ends a day later.
    expect(factsOf(town, 'projectBegun').flatMap(({ learning, at }) => (learning ? at / 86_400 : []))).toEqual([0, 15])
  })

  test('training gets past standing orders, and wages follow it, in one advance as in many', () => {
    const play = (steps) => {
      const { town, ana, bo, cy, di } = school()
      const work = { activity: 'guild.craft', order: { ...SWORD, priceCp: 14_000 } }
      const order = (crafters) =>
        town.run({ type: 'standingOrder.save', kind: 'repeat', crafters, account: town.guild, work, sells: true })
      order([ana, bo])
      town.days(1)
      order([cy, di])
      town.days(1)
      setPay(town, { rank: 'JJm', wages: GP }, { rank: 'Jm', wages: 0 })
      train(town)
      for (const days of steps) town.days(days)
      const promoted = town.facts.find(({ kind, who }) => kind === 'recordChanged' && who === cy).at
      const wages = factsOf(town, 'charge').filter(({ to }) => to === cy)
      expect([town.craft(cy).rank, town.craft(di).rank]).toEqual(['JJm', 'JJm'])
      expect(wages[0].at - promoted).toBeLessThanOrEqual(7 * 86_400)
      expect(wages[0].at).toBeGreaterThanOrEqual(promoted)
      return { ...town.state, head: null }
    }
    expect(play(Array(70).fill(1))).toEqual(play([70]))
  })
})
