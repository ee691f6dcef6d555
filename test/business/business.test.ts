import { describe, expect, test } from 'vitest'
import { openLoans, owedOn } from '@shared/campaign/business/debts'
import { dayOf } from '@shared/core/calendar'
import { Game, GP } from '../support/campaign'
import { forkOf } from '../support/random-play'
import { profitTables } from './history'

const WEEKLY = { count: 1, unit: 'weeks' }
function town(options) {
  const game = new Game(options)
  const guild = game.add('guilds', { type: 'guild.save', record: { name: 'Guild' } })
  const charge = (from, to, gp, more = {}) =>
    game.add('recurring', {
      type: 'recurring.add',
      name: 'Charge',
      kind: 'other',
      from: [from],
      to: [to],
      cp: gp * GP,
      every: WEEKLY,
      firstOn: 7,
      ...more,
    })
  return { game, guild, charge }
}
const owed = (game) => openLoans(game.state).map((loan) => [loan.borrower, loan.lender, owedOn(loan) / GP])

describe('recurring charges', () => {
  test('on one day everyone is paid before they pay, whatever order the charges were set up in', () => {
    const { game, guild, charge } = town()
    const [member, hand] = [game.character('Member', { gp: 0 }), game.character('Hand', { gp: 0 })]
    charge(hand, 'outside', 4)
    charge(guild, hand, 6)
    charge(member, guild, 10)
    charge('outside', member, 10)
    game.days(14)
    expect([member, guild, hand].map((id) => game.balance(id) / GP)).toEqual([0, 8, 4])
    expect(owed(game)).toEqual([])
  })

  test('what cannot be paid gathers in one loan, which can be part repaid and forgiven', () => {
    const { game, guild, charge } = town()
    const member = game.character('Member', { gp: 14 })
    charge(member, guild, 10)
    game.days(21)
    expect([game.balance(guild), owed(game)]).toEqual([14 * GP, [[member, guild, 16]]])
    const [{ id }] = openLoans(game.state)
    expect(() => game.run({ type: 'loan.repay', id, cp: GP })).toThrow('can spend only')
    game.run({ type: 'purse.set', account: member, cp: 50 * GP })
    expect(() => game.run({ type: 'loan.repay', id, cp: 17 * GP })).toThrow('Only 16 gp is owed')
    game.run({ type: 'loan.repay', id, cp: 6 * GP })
    game.run({ type: 'loan.forgive', id, cp: 10 * GP })
    expect([game.balance(guild), game.balance(member), owed(game)]).toEqual([20 * GP, 44 * GP, []])
  })

  test('a charge of the 31st comes back to the 31st, and ends on its last day', () => {
    const { game, guild, charge } = town()
    charge('outside', guild, 1, { every: { count: 1, unit: 'months' }, firstOn: 30, lastOn: 100 })
    const paidOn = game.days(200).facts.filter(({ kind }) => kind === 'charge')
    expect(paidOn.map(({ at }) => game.words([{ day: dayOf(at) }]))).toEqual([
      '31 March 1492',
      '30 April 1492',
      '31 May 1492',
    ])
  })

  test('one due today is paid at once, and nothing is charged for a time that it stood still', () => {
    const { game, guild, charge } = town()
    const id = charge('outside', guild, 1, { firstOn: 0 })
    game.run({ type: 'recurring.stop', id, stopped: true })
    game.days(20)
    game.run({ type: 'recurring.stop', id, stopped: false })
    game.days(1)
    expect(game.balance(guild)).toBe(2 * GP)
  })

  test.each([
    ['comfortable', 18],
    ['modest', 4],
    ['poor', 0.8],
  ])('ten days of crafting in fourteen leave a %s life costing %d gp, however time is passed', (lifestyle, gp) => {
    const { game, charge } = town({ systems: ['srd51'] })
    const smith = game.character('Smith', { gp: 100, data: { fifth: { tools: ['smith'] } } })
    charge(smith, 'outside', 0, { kind: 'lifestyle', lifestyle })
    game.queue(smith, { item: 'Chain shirt', priceCp: 50 * GP }, { activity: 'srd51.craft' })
    const daily = forkOf(game)
    game.days(14)
    for (let day = 0; day < 14; day++) daily.days(1)
    expect([game.items.length, game.balance(smith)]).toEqual([1, (100 - 25) * GP - gp * GP])
    expect(daily.state.balances).toEqual(game.state.balances)
  })

  test('a lifestyle that is stopped, or that ends, is paid for the days that it ran', () => {
    const { game, charge } = town()
    const [ana, bo] = ['Ana', 'Bo'].map((name) => game.character(name, { gp: 100 }))
    const id = charge(ana, 'outside', 2, { kind: 'lifestyle' })
    charge(bo, 'outside', 2, { kind: 'lifestyle', lastOn: 8 })
    expect(() => charge(ana, 'outside', 1, { kind: 'lifestyle' })).toThrow('already pays')
    game.days(10)
    game.run({ type: 'recurring.stop', id, stopped: true })
    game.days(10)
    expect([game.balance(ana), game.balance(bo)]).toEqual([80 * GP, 82 * GP])
  })
})

test('an existing debt moves no money, and a new loan does', () => {
  const { game, guild } = town()
  const ana = game.character('Ana', { gp: 100 })
  const loan = { type: 'loan.make', name: 'Tools', lender: ana, borrower: guild }
  game.run({ ...loan, cp: 500 * GP, existing: true })
  game.run({ ...loan, cp: 40 * GP })
  expect([game.balance(guild), owed(game).map((each) => each[2])]).toEqual([40 * GP, [500, 40]])
})

test('a split takes its cut first, and the odd coppers stay where they were', () => {
  const { game, guild } = town()
  const [finder, ...others] = ['Ana', 'Bo', 'Cy', 'Di'].map((name, index) =>
    game.character(name, { gp: index ? 0 : 10 }),
  )
  const shares = others.map((account, index) => ({ account, share: [4, 2, 1][index] }))
  game.run({ type: 'income.split', from: finder, cp: 1000, cut: { account: guild, percent: 10 }, shares })
  expect([guild, ...others, finder].map((id) => game.balance(id))).toEqual([100, 514, 257, 128, 1])
})

describe('a commission', () => {
  function commissioned(more = {}) {
    const { game, guild, charge } = town()
    const smith = game.character('Smith')
    const workshop = game.add('workshops', { type: 'workshop.save', record: { name: 'Forge' } })
    const project = game.queue(smith, undefined, { workshop })
    game.rig(project, 10)
    const terms = {
      name: 'Plate',
      customer: 'outside',
      stranger: 'The baron',
      seller: guild,
      priceCp: 1600 * GP,
      depositCp: 400 * GP,
    }
    const id = game.add('commissions', { type: 'commission.save', ...terms, deadline: 20, project, ...more })
    return { game, guild, smith, workshop, project, id, charge }
  }

  test('is paid in two parts, and counts once toward the profit of its crafter and workshop', () => {
    const { game, guild, smith, workshop, project, id, charge } = commissioned()
    expect([game.balance(guild), game.state.projects[project].deadline]).toEqual([400 * GP, 20])
    charge(guild, 'outside', 30, { kind: 'rent', workshop })
    charge(guild, smith, 5, { kind: 'wages' })
    game.days(7)
    game.run({ type: 'commission.deliver', id, goods: [{ id: game.items[0].id, quantity: 1 }], priceCp: 1500 * GP })
    expect([game.balance(guild), game.items]).toEqual([1465 * GP, []])
    expect(() => game.run({ type: 'commission.cancel', id })).toThrow('already delivered')
    const { crafters, workshops } = profitTables(game)
    expect(crafters).toMatchObject([
      { id: smith, takenCp: 1500 * GP, spentCp: 500 * GP, overheadCp: 5 * GP, profitCp: 995 * GP },
    ])
    expect(workshops).toMatchObject([{ id: workshop, overheadCp: 30 * GP, profitCp: 970 * GP }])
  })

  test('that is cancelled owes back a deposit already spent', () => {
    const { game, guild, id } = commissioned()
    game.run({ type: 'money.move', from: guild, to: ['outside'], cp: 350 * GP })
    game.run({ type: 'commission.cancel', id, keptCp: 100 * GP })
    expect([game.balance(guild), owed(game)]).toEqual([0, [[guild, 'outside', 250]]])
  })

  test('takes no deposit above its price', () => {
    expect(() => commissioned({ depositCp: 1601 * GP })).toThrow('more than the price')
  })
})
