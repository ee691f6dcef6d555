import { describe, expect, test } from 'vitest'
import { openLoans, owedOn } from '@shared/campaign/business/debts'
import { outdatedByEdit } from '@shared/campaign/corrections/refresh'
import { playerFacts } from '@shared/campaign/player-view/facts'
import { progressOf } from '@shared/campaign/projects/progress'
import { WORK_DAY } from '@shared/core/work-time'
import { Game, GP, PLATE } from '../support/campaign'
import { correct, correctAmount, historyOf, lastKeyOf, lineOf, paymentAt, profitTables } from './history'

// Full plate: DC 18, a week an attempt, 500 gp of materials, and a miss by 5 ruins half of them. The smith has +8.
function smithy(dice, days, record = {}, order = PLATE) {
  const game = new Game()
  const smith = game.character('Smith', record)
  const id = game.queue(smith, order)
  game.rig(id, ...dice)
  if (days) game.days(days)
  return { game, smith, id }
}
const roll = (attempt, value) => ({ of: 'roll', attempt, place: 0, value })
const overrule = (game, id, key, value) => game.run({ type: 'project.overrule', id, key, value, reason: 'Dear steel' })
const debtsOf = (game) => openLoans(game.state).map(owedOn)
const stock = (game, account, amount) => game.run({ type: 'stock.set', account, amount })

describe('a 65 gp rune that moves over to supplying a quarter first', () => {
  function rune(die, days, extraDays = 0) {
    const game = new Game({ systems: ['pf2'] })
    const smith = game.character('Smith', { level: 5, gp: 100, data: { pf2: { bonus: 10, rank: 'expert' } } })
    const order = { item: 'Striking rune', priceCp: 65 * GP, itemLevel: 4, extraDays }
    const id = game.queue(smith, order, { activity: 'pf2.craft' })
    game.rig(id, { label: 'Crafting check', sides: 20, die })
    game.days(days)
    const moveOver = (rules) => {
      game.run({ type: 'campaign.setHouseRules', system: 'pf2', rules })
      game.run({ type: 'project.adoptRules', ids: [id] })
    }
    return { game, smith, id, moveOver }
  }
  const QUARTER = { supplied: { numerator: 1, denominator: 4 } }

  test('costs 65 gp in all', () => {
    const { game, smith, moveOver } = rune(12, 1)
    moveOver(QUARTER)
    game.days(9)
    expect([game.items.length, game.balance(smith)]).toEqual([1, 35 * GP])
  })

  test('gives all its materials back on a failure', () => {
    const { game, smith, moveOver } = rune(5, 1)
    moveOver(QUARTER)
    game.days(9)
    expect([game.balance(smith), game.balance(smith, 'materials')]).toEqual([8375, 1625])
  })

  test('costs no more if its check has passed already', () => {
    const [moved, stayed] = [rune(12, 3, 5), rune(12, 3, 5)]
    moved.moveOver(QUARTER)
    for (const { game } of [moved, stayed]) game.days(9)
    expect([moved.game.items.length, moved.game.balance(moved.smith)]).toEqual([1, stayed.game.balance(stayed.smith)])
  })

  test('pays in coin for salvage that is gone, and gets that coin back if the correction is corrected', () => {
    const { game, smith, id } = rune(5, 9)
    stock(game, smith, 0)
    correct(game, id, roll(0, 12))
    expect(game.balance(smith)).toBe(250)
    correct(game, id, roll(0, 5))
    expect([game.balance(smith), game.balance(smith, 'materials')]).toEqual([6750, 0])
  })

  test('gets its purse back on moving back', () => {
    const { game, smith, moveOver } = rune(12, 1)
    moveOver(QUARTER)
    moveOver({ supplied: { numerator: 1, denominator: 2 } })
    expect(game.balance(smith)).toBe(6750)
  })
})

describe('an overruled cost', () => {
  const breastplate = () => smithy([20], 1, { gp: 1500 }, { ...PLATE, priceCp: 600 * GP })

  test('takes its debt with it when it is withdrawn', () => {
    const { game, smith, id } = breastplate()
    overrule(game, id, 'materialsCp', 5000 * GP)
    expect([game.balance(smith), debtsOf(game)]).toEqual([0, [3500 * GP]])
    overrule(game, id, 'materialsCp', null)
    expect([game.balance(smith), debtsOf(game)]).toEqual([1300 * GP, []])
  })

  test('gives back what was repaid of that debt, and not what was forgiven', () => {
    const { game, smith, id } = breastplate()
    overrule(game, id, 'materialsCp', 5000 * GP)
    const [loan] = openLoans(game.state)
    game.run({ type: 'purse.set', account: smith, cp: 100 * GP })
    game.run({ type: 'loan.repay', id: loan.id, cp: 100 * GP })
    game.run({ type: 'loan.forgive', id: loan.id, cp: 1000 * GP })
    expect(profitTables(game).crafters).toMatchObject([{ spentCp: 4000 * GP }])
    overrule(game, id, 'materialsCp', null)
    expect([game.balance(smith), debtsOf(game)]).toEqual([1400 * GP, []])
    expect(profitTables(game).crafters).toMatchObject([{ spentCp: 200 * GP }])
  })

  test('keeps what was forgiven, repaid and owed when it is withdrawn and made again', () => {
    const { game, smith, id } = breastplate()
    overrule(game, id, 'materialsCp', 5000 * GP)
    const [loan] = openLoans(game.state)
    game.run({ type: 'purse.set', account: smith, cp: 700 * GP })
    game.run({ type: 'loan.repay', id: loan.id, cp: 100 * GP })
    game.run({ type: 'loan.forgive', id: loan.id, cp: 1000 * GP })
    const books = () => [game.balance(smith), game.state.loans, profitTables(game).crafters]
    const before = books()
    for (const detour of [[null], [4900], [5300], [9000], [2000, 300, 7000]]) {
      for (const gp of [...detour, 5000]) overrule(game, id, 'materialsCp', gp && gp * GP)
      expect(books()).toMatchObject(before)
      expect(debtsOf(game)).toEqual([2400 * GP])
    }
  })

  test('goes back to the stock and the purse that it came from', () => {
    const { game, smith, id } = smithy([10], 0)
    stock(game, smith, 450 * GP)
    game.days(1)
    const other = game.character('Patron')
    game.run({ type: 'project.edit', id, ...game.plan(smith, PLATE, { payers: [{ account: other, share: 1 }] }) })
    overrule(game, id, 'materialsCp', 300 * GP)
    expect([game.balance(smith), game.balance(smith, 'materials'), game.balance(other)]).toEqual([
      2000 * GP,
      150 * GP,
      2000 * GP,
    ])
  })
})

test('earnings that a correction could not take back count as profit once the debt is forgiven', () => {
  const game = new Game()
  const smith = game.character('Smith', { gp: 0 })
  const id = game.queue(smith, { weeks: 1 }, { activity: 'weekly.practise' })
  game.rig(id, 20)
  game.days(7)
  game.run({ type: 'purse.set', account: smith, cp: 0 })
  correct(game, id, roll(0, 2))
  expect(profitTables(game).crafters).toMatchObject([{ takenCp: 5 * GP, spentCp: 0 }])
  game.run({ type: 'loan.forgive', id: openLoans(game.state)[0].id, cp: 9 * GP })
  expect(profitTables(game).crafters).toMatchObject([{ takenCp: 14 * GP, spentCp: 0 }])
})

test('a time that is overruled to less than was worked says so, and withdrawing it loses no work', () => {
  const { game, id } = smithy([10], 4)
  const progress = () => game.words(progressOf(game.state.projects[id]).text)
  overrule(game, id, 'unitSeconds', 2 * WORK_DAY)
  expect(progress()).toBe('4 days worked, and only 2 days needed')
  overrule(game, id, 'unitSeconds', null)
  expect(progress()).toBe('4 days of 1 week')
})

test('a raised bonus is offered to work under way, which keeps its house rules', () => {
  const { game, smith, id } = smithy([5], 1)
  game.run({ type: 'campaign.setHouseRules', system: 'complexity', rules: { ruinMargin: 2 } })
  const edited = (record) => {
    const before = game.state
    game.run({ type: 'character.save', id: smith, record })
    return outdatedByEdit(before, game.state).map((project) => project.id)
  }
  expect(edited({ data: { d20: { skills: [{ name: 'Craft', bonus: 13 }] } } })).toEqual([id])
  expect(edited({ notes: 'Left-handed' })).toEqual([])
  game.run({ type: 'project.applySheets', ids: [id] })
  expect(game.state.projects[id].job.ruinMargin).toBe(5)
  game.days(6)
  expect(game.items).toHaveLength(1)
})

describe('a correction that is corrected back', () => {
  test('makes no difference if its money and days were waived', () => {
    const { game, smith, id } = smithy([20], 3)
    correct(game, id, roll(0, 1), { waived: ['money', 'time'] })
    correct(game, id, roll(0, 20))
    expect([game.balance(smith), game.state.bankedDays, game.items.length]).toEqual([1500 * GP, {}, 1])
  })

  test.each([
    [0, undefined],
    [2, 2],
  ])('calls off the days still to be made up after %i of them, and banks those served', (served, banked) => {
    const { game, smith, id } = smithy([20], 3)
    game.run({ type: 'absence.mark', characters: [smith], from: 6, to: 7 })
    correct(game, id, roll(0, 10))
    expect(game.state.characters[smith].away).toEqual([{ from: 3, to: 9 }])
    if (served) game.days(served)
    correct(game, id, roll(0, 20))
    expect(game.state.characters[smith].away.filter(({ to }) => to >= 3 + served)).toEqual([{ from: 6, to: 7 }])
    expect(game.state.bankedDays[smith]).toBe(banked)
  })

  test('does not make a second copy of what was sold', () => {
    const { game, id } = smithy([10], 7)
    game.run({ type: 'item.sell', id: game.items[0].id, quantity: 1, priceCp: 900 * GP })
    correct(game, id, roll(0, 9))
    correct(game, id, roll(0, 10))
    expect([game.items, game.state.projects]).toEqual([[], {}])
  })
})

test('what was waived for one attempt is not charged when another is corrected', () => {
  const { game, smith, id } = smithy([9, 9], 15)
  correct(game, id, roll(0, 1), { waived: ['money'] })
  correct(game, id, roll(1, 8))
  expect(game.balance(smith)).toBe(1500 * GP)
})

describe('a dearer price whose money was waived', () => {
  const price = (gp) => ({ of: 'price', key: 'priceCp', value: gp * GP })

  test('stays waived when a figure is overruled and changed back', () => {
    const { game, smith, id } = smithy([10], 1)
    correct(game, id, price(1800), { waived: ['money'] })
    overrule(game, id, 'materialsCp', 700 * GP)
    expect(game.balance(smith)).toBe(1300 * GP)
    overrule(game, id, 'materialsCp', null)
    expect(game.balance(smith)).toBe(1500 * GP)
  })

  test('is charged if it is corrected again with the money ticked', () => {
    const { game, smith, id } = smithy([10], 1)
    const thereAndBack = () => [700 * GP, null].forEach((cp) => overrule(game, id, 'materialsCp', cp))
    correct(game, id, price(1800), { waived: ['money'] })
    thereAndBack()
    correct(game, id, price(1500))
    correct(game, id, price(1800))
    thereAndBack()
    expect(game.balance(smith)).toBe(1400 * GP)
  })

  test.each([
    ['as it is', 2000, () => {}],
    [
      'after a ruling is made and withdrawn',
      2000,
      (game, id) => [900 * GP, null].map((cp) => overrule(game, id, 'materialsCp', cp)),
    ],
    ['until it is corrected with the money ticked', 1800, (game, id) => correct(game, id, price(2100))],
  ])('is not charged to work that was moved in, %s', (_, gp, then) => {
    for (const daysFirst of [0, 1]) {
      const game = new Game()
      const smith = game.character('Smith')
      const id = game.add('projects', { type: 'project.moveIn', ...game.plan(smith, PLATE) })
      correct(game, id, price(1800), { waived: ['money'] })
      if (daysFirst) game.days(daysFirst)
      then(game, id)
      game.days(1)
      expect([game.balance(smith), game.state.projects[id].spentCp]).toEqual([gp * GP, (2500 - gp) * GP])
    }
  })

  test('gives nothing back to work that was moved in, when it is corrected back', () => {
    const game = new Game()
    const smith = game.character('Smith')
    const id = game.add('projects', { type: 'project.moveIn', ...game.plan(smith, PLATE) })
    correct(game, id, price(1800), { waived: ['money'] })
    correct(game, id, price(1500))
    game.days(1)
    expect(game.balance(smith)).toBe(2000 * GP)
  })
})

describe('a patron who takes over the paying during an attempt', () => {
  function patronised(die) {
    const { game, smith, id } = smithy([die], 1)
    const patron = game.character('Patron')
    game.run({ type: 'project.edit', id, ...game.plan(smith, PLATE, { payers: [{ account: patron, share: 1 }] }) })
    const correctPrice = (gp) => correct(game, id, { of: 'price', key: 'priceCp', value: gp * GP })
    return { game, id, correctPrice, purses: () => [game.balance(smith) / GP, game.balance(patron) / GP] }
  }

  test('settles only the materials that it ruined, and not those bought at its start', () => {
    const { game, correctPrice, purses } = patronised(1)
    game.days(6)
    expect(purses()).toEqual([1500, 1750])
    correctPrice(1200)
    expect(purses()).toEqual([1600, 1800])
    correctPrice(1500)
    expect(purses()).toEqual([1500, 1750])
  })

  test('gets no coin back for the start of a cancelled project', () => {
    const { game, id, correctPrice, purses } = patronised(10)
    game.run({ type: 'project.cancel', id })
    correctPrice(1200)
    expect(purses()).toEqual([1600, 2000])
  })
})

test('a cancelled project whose price is corrected gives back the stock that cancelling returned', () => {
  const { game, smith, id } = smithy([9], 9)
  game.run({ type: 'project.cancel', id })
  correct(game, id, { of: 'price', key: 'priceCp', value: 1200 * GP })
  expect([game.balance(smith), game.balance(smith, 'materials')]).toEqual([1600 * GP, 400 * GP])
  expect(historyOf(game, id).closed.spentCp).toBe(0)
})

test.each([
  ['a masterwork sword with its component in hand', { masterwork: true }, { onMasterwork: true }],
  ['a batch with one piece made', { quantity: 2 }, { made: 1 }],
])('moving in %s charges nothing unless the GM says that less is paid', (_, more, progress) => {
  const game = new Game()
  const smith = game.character('Smith')
  const order = { item: 'Sword', priceCp: 300 * GP, kind: 'weapon', category: 'typical', ...more }
  game.run({ type: 'project.moveIn', ...game.plan(smith, order, { activity: 'weekly.craft' }), progress })
  game.days(1)
  expect([game.balance(smith), Object.values(game.state.projects)[0].spentCp]).toEqual([2000 * GP, 200 * GP])
})

describe('a payment', () => {
  function lent() {
    const game = new Game()
    const [ada, bo] = [game.character('Ada'), game.character('Bo', { gp: 0 })]
    const loan = game.add('loans', { type: 'loan.make', name: 'A stake', lender: ada, borrower: bo, cp: 1000 * GP })
    return { game, ada, bo, loan, key: lastKeyOf(game, 'loanMade') }
  }

  test('a loan’s amount and a repayment are corrected in the purses and in the debt', () => {
    const { game, ada, bo, loan, key } = lent()
    game.run({ type: 'loan.repay', id: loan, cp: 300 * GP })
    expect(() => correctAmount(game, key, 100 * GP)).toThrow('300 gp of it has been repaid')
    correctAmount(game, lastKeyOf(game, 'loanRepaid'), 30 * GP)
    correctAmount(game, key, 100 * GP)
    expect([game.balance(ada), game.balance(bo), debtsOf(game)]).toEqual([1930 * GP, 70 * GP, [70 * GP]])
  })

  test('a delivery’s price is corrected, and comes off what the customer still owes first', () => {
    const { game, smith } = smithy([10], 7)
    const customer = game.character('Wren', { gp: 2000 })
    const terms = { name: 'Plate', customer, seller: smith, priceCp: 1500 * GP, depositCp: 100 * GP }
    const id = game.add('commissions', { type: 'commission.save', ...terms })
    game.run({ type: 'commission.deliver', id, goods: [{ id: game.items[0].id, quantity: 1 }], priceCp: 15_000 * GP })
    correctAmount(game, lastKeyOf(game, 'commissionDelivered'), 1500 * GP)
    expect([game.balance(smith), game.balance(customer), debtsOf(game)]).toEqual([3000 * GP, 500 * GP, []])
    expect(game.state.commissions[id].closed.paidCp).toBe(1500 * GP)
    expect(profitTables(game).crafters).toMatchObject([{ id: smith, profitCp: 1000 * GP }])
  })

  test('one correction that is entered in two tabs is paid once', () => {
    const { game, ada, key } = lent()
    const command = { type: 'money.correct', ...paymentAt(game, key), cp: 900 * GP, reason: 'Mistyped' }
    game.run(command)
    expect(() => game.run(command)).toThrow('changed meanwhile')
    expect(() => game.run({ ...command, line: lineOf(game, key) })).toThrow('already been corrected, to 900 gp')
    expect(game.balance(ada)).toBe(1100 * GP)
  })
})

test.each([undefined, true])('players read a correction’s reason only if it is shared (%s)', (shared) => {
  const { game, id } = smithy([1, 10], 14)
  game.run({ type: 'item.sell', id: game.items[0].id, quantity: 1, priceCp: 900 * GP })
  correct(game, id, roll(0, 9), { reason: 'A spy', shared })
  game.run({ type: 'money.correct', ...paymentAt(game, lastKeyOf(game, 'sale')), cp: GP, reason: 'A fence', shared })
  const read = (facts) => ['A spy', 'A fence'].map((reason) => JSON.stringify(facts).includes(reason))
  expect([read(game.facts), read(playerFacts(game.facts))]).toEqual([
    [true, true],
    [Boolean(shared), Boolean(shared)],
  ])
})
