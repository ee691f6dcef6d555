import { describe, expect, test } from 'vitest'
import { beginEdit } from '@shared/campaign/partial-edits'
import { quote } from '@shared/campaign/projects/quote'
import { planOf } from '@shared/campaign/records/project'
import { mean, oddsOf } from '@shared/odds'
import { activityById } from '@shared/rules/registry'
import { correct } from '../business/history'
import { tableOf } from '../orders/table'
import { GP } from '../support/campaign'

/** A party whose Bram holds a harvest. `order` queues a line of the order sheet for him. */
async function hunters(name, parts = [{ name: 'Wyvern hide', valueCp: 20 * GP, tags: ['hide'] }], systems?) {
  const table = await tableOf(name, systems)
  const { game, bram } = table
  game.run({ type: 'harvest.record', source: 'A wyvern', who: bram, owner: bram, parts })
  const step = (text) => table.row(text, bram).steps[0]
  const plan = (text) => step(text).work.plan
  const order = (text) => game.add('projects', { type: 'project.queue', ...plan(text) })
  const wealth = () => game.balance(bram) + game.balance(bram, 'materials')
  const before = wealth()
  return { ...table, step, plan, order, spent: () => before - wealth() }
}

function oddsFor(game, plan) {
  const { prepared } = quote(game.state, plan)
  return oddsOf({ activity: activityById(plan.activity), ...prepared })
}
const figuresFor = (game, plan) =>
  Object.fromEntries(quote(game.state, plan).figures.map(({ label, value }) => [label, game.words(value)]))

describe('an order made from a harvested part', () => {
  test('scale mail costs 25 gp of materials, less the hide’s 20, and remembers it', async () => {
    const { game, plan, order, spent } = await hunters('5e')
    const text = 'scale mail from the wyvern hide'
    expect(figuresFor(game, plan(text))).toMatchObject({
      Materials: '25 gp',
      'Off the materials': '20 gp, from Wyvern hide',
      'Uses up': 'Wyvern hide, worth 20 gp',
    })
    expect(mean(oddsFor(game, plan(text)).cost)).toBe(5 * GP)
    order(text)
    game.days(21)
    expect(spent()).toBe(5 * GP)
    expect(game.items).toMatchObject([{ name: 'Scale mail', madeFrom: ['Wyvern hide'], costCp: 5 * GP }])
  })

  test('worth beyond the materials is lost, and the quote says so', async () => {
    const { game, plan, order, spent } = await hunters('5e', [{ name: 'Wyvern hide', valueCp: 150 * GP }])
    expect(figuresFor(game, plan('scale mail using the hide'))['Off the materials']).toContain('other 125 gp')
    order('scale mail using the hide')
    game.days(21)
    expect(spent()).toBe(0)
  })

  test('a magic item whose materials must first be found takes as many pieces as they call for', async () => {
    const eyes = [{ name: 'Basilisk eye', quantity: 7, valueCp: 45 * GP }]
    const { game, step, plan, order, spent } = await hunters('5e', eyes, ['srd52'])
    const text = 'a cloak of protection using the basilisk eyes'
    expect(plan(text).madeFrom).toMatchObject([{ quantity: 5 }])
    expect(step(text).notes).toContain('25 gp of what it is made from is not needed, and is lost.')
    expect(plan('2 cloaks of protection using the basilisk eyes').madeFrom).toMatchObject([{ quantity: 7 }])
    expect(mean(oddsFor(game, plan('2 cloaks of protection using the basilisk eyes')).cost)).toBeCloseTo(85 * GP)
    order(text)
    game.days(100)
    expect(game.items.map(({ name }) => name)).toContain('Cloak of protection')
    expect(spent()).toBe(0)
  })

  test('in a batch the worth carries on, and only the pieces that it went into remember it', async () => {
    const { game, order, spent } = await hunters('5e', [{ name: 'Wyvern hide', valueCp: 30 * GP }])
    order('3 potions of healing from the wyvern hide')
    game.days(40)
    expect(spent()).toBe(45 * GP)
    expect(game.items.map(({ quantity, madeFrom, costCp }) => [quantity, madeFrom, costCp])).toEqual([
      [2, ['Wyvern hide'], 20 * GP],
      [1, undefined, 25 * GP],
    ])
  })

  test.each([
    ['5e', ['srd52'], '4 scale mail'],
    ['5e', ['srd51'], '4 scale mail'],
    ['PF1', ['weekly'], '3 masterwork scale mail'],
    ['PF1', ['complexity'], '4 scale mail'],
    ['PF2', ['pf2'], '12 scale mail'],
    ['BECMI', ['guild'], '4 chain mail'],
  ])('%s %s: the exact odds and play both save its worth', async (name, systems, text) => {
    const parts = [{ name: 'Wyvern hide', valueCp: 19 * GP }]
    const [plain, hide] = [await hunters(name, parts, systems), await hunters(name, parts, systems)]
    const [without, using] = [
      oddsFor(plain.game, plain.plan(text)),
      oddsFor(hide.game, hide.plan(`${text} using the hide`)),
    ]
    expect(using.exact).toBe(without.exact)
    expect(mean(without.cost) - mean(using.cost)).toBeCloseTo(19 * GP, 3)
    expect(mean(using.time) / mean(without.time)).toBeCloseTo(1, 9)
    plain.order(text)
    hide.order(`${text} using the hide`)
    for (const { game } of [plain, hide]) game.days(3000)
    expect(hide.game.state.projects).toEqual({})
    expect(plain.spent() - hide.spent()).toBe(19 * GP)
  })

  test('cancelling gives the very hide back, and later on what is left of its worth', async () => {
    const { game, order, spent } = await hunters('5e', [{ name: 'Wyvern hide', valueCp: 60 * GP }])
    const { items } = game.state
    const first = order('2 scale mail from the wyvern hide')
    game.days(1)
    game.run({ type: 'project.cancel', id: first })
    expect([game.state.items, spent()]).toEqual([items, 0])

    const second = order('3 potions of healing from the wyvern hide')
    game.days(1)
    game.run({ type: 'project.cancel', id: second })
    expect([game.items.map(({ name }) => name), spent()]).toEqual([['Potion of healing'], -35 * GP])
  })

  test('changed figures settle against what was really paid', async () => {
    const { game, order, spent } = await hunters('5e')
    const id = order('scale mail from the wyvern hide')
    game.days(1)
    const rule = (value) => game.run({ type: 'project.overrule', id, key: 'materialsCp', value, reason: 'Prices' })
    rule(40 * GP)
    expect(spent()).toBe(20 * GP)
    rule(10 * GP)
    expect(spent()).toBe(0)
    game.days(21)
    expect(game.items).toMatchObject([{ name: 'Scale mail', madeFrom: ['Wyvern hide'], costCp: 0 }])
  })

  test('a correction of finished work settles the difference, and the hide stays used', async () => {
    const { game, bram, order, spent } = await hunters('5e')
    const id = order('scale mail from the wyvern hide')
    game.days(21)
    correct(game, id, { of: 'price', key: 'priceCp', value: 100 * GP })
    expect(spent()).toBe(30 * GP)
    // Now 3 of its 10 days are left. The hide is cut up, so cancelling gives 3/10 of all 50 gp of materials as stock.
    game.run({ type: 'project.cancel', id })
    expect([game.items, game.state.balances[bram]]).toEqual([[], { coin: 19_970 * GP, materials: 15 * GP }])
    game.undo()
    game.days(21)
    expect(game.items).toMatchObject([{ valueCp: 100 * GP, costCp: 30 * GP, madeFrom: ['Wyvern hide'] }])
    correct(game, id, { of: 'price', key: 'priceCp', value: 20 * GP })
    expect([spent(), game.items.length]).toEqual([0, 1])
  })

  test('correcting the search for materials changes the days, and says nothing of the item', async () => {
    const { game, order } = await hunters('5e', undefined, ['srd52'])
    const id = order('longsword +1 from the wyvern hide')
    game.rig(id, { label: 'Materials on sale', sides: 100, die: 96 })
    game.days(90)
    const { facts } = correct(game, id, { of: 'roll', attempt: 0, place: 0, value: 5 })
    expect(JSON.stringify(facts)).toContain('banked days')
    expect(JSON.stringify(facts)).not.toContain('comes out otherwise')
  })

  test('a failure salvages the hide’s share with the rest, and correcting its die makes the armour', async () => {
    const { game, bram, order, spent } = await hunters('PF2', [{ name: 'Wyvern hide', valueCp: 3 * GP }], ['pf2'])
    const id = order('scale mail from the wyvern hide')
    const [{ label }] = game.days(30).facts.find(({ kind }) => kind === 'attempt').rolls
    game.undo()
    game.rig(id, { label, sides: 20, die: 1, oneOff: -50 })
    game.days(30)
    // Of 4 gp, half is due at first and all of that is the hide. A critical failure loses a tenth of it.
    expect([game.items, game.balance(bram, 'materials'), spent()]).toEqual([[], 180, -180])
    correct(game, id, { of: 'roll', attempt: 0, place: 0, value: 20 })
    game.days(30)
    expect(game.items).toMatchObject([{ name: 'Scale mail', madeFrom: ['Wyvern hide'] }])
    expect(spent()).toBe(1 * GP)
  })

  test('it waits if the hide is gone, until the GM takes it off the order', async () => {
    const { game, order, spent } = await hunters('5e')
    const id = order('scale mail from the wyvern hide')
    game.run({ type: 'item.discard', id: game.items[0].id, quantity: 1, fate: 'Lost' })
    game.days(3)
    expect(game.words(game.state.projects[id].lastWait)).toContain('Waits for Wyvern hide, which is gone')
    const edit = () => ({ type: 'project.edit', id, ...planOf(game.state.projects[id]) })
    game.run(beginEdit(game.state, edit())({ ...edit(), madeFrom: [] }))
    expect(game.state.projects[id]).not.toHaveProperty('madeFrom')
    game.days(21)
    expect(spent()).toBe(25 * GP)
  })

  test('a form can add the hide to a queued project, but not once work has begun', async () => {
    const { game, order, plan } = await hunters('5e')
    const { madeFrom } = plan('scale mail from the wyvern hide')
    const id = order('scale mail')
    const edit = () => ({ type: 'project.edit', id, ...planOf(game.state.projects[id]) })
    const change = (to) => game.run(beginEdit(game.state, edit())({ ...edit(), madeFrom: to }))
    change(madeFrom)
    expect(game.state.projects[id].madeFrom).toEqual(madeFrom)
    game.days(1)
    expect(() => change([])).toThrow('cannot change once work has begun')
  })
})

describe('on the order sheet', () => {
  const PARTS = [
    { name: 'Wyvern hide', valueCp: 20 * GP, tags: ['hide'] },
    { name: 'Wyvern scale', quantity: 30, valueCp: 2 * GP },
    { name: 'Stinger', tags: ['venom'] },
  ]

  test.each([
    ['scale mail, uses the wyvern hide', ['1 Wyvern hide']],
    ['I want to make scale mail out of the wyvern’s hide', ['1 Wyvern hide']],
    ['scale mail made from our hide for Wren', ['1 Wyvern hide']],
    ['scale mail using wyvern scales', ['13 Wyvern scale']],
    ['scale mail with all the scales', ['30 Wyvern scale']],
    ['a dagger using the venom and 3 wyvern scales', ['1 Stinger', '3 Wyvern scale']],
  ])('%s', async (text, expected) => {
    const { plan } = await hunters('5e', PARTS)
    expect(plan(text).madeFrom.map(({ quantity, name }) => `${quantity} ${name}`)).toEqual(expected)
  })

  test('what cannot be had is a problem, and never left out quietly', async () => {
    const { step, order } = await hunters('5e', PARTS)
    expect(step('scale mail from 40 wyvern scales').problem).toBe('Only 30 × Wyvern scale can be had.')
    expect(step('scale mail from the dragon hide').problem).toContain('Nobody here has an item called “dragon hide”')
    order('scale mail from the wyvern hide')
    expect(step('a shield from the wyvern hide').problem).toContain('already to be used')
  })
})
