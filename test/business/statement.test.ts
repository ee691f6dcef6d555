import { expect, test } from 'vitest'
import { Town } from '../guild/town'
import { GP } from '../support/campaign'
import { handoutOf } from '../support/handouts'

test('a statement sums up its account by category', async () => {
  const town = new Town()
  const { guild } = town
  const [gorm, edda] = ['Gorm', 'Edda'].map((name) => town.smith(name))
  const every = { count: 1, unit: 'weeks' }
  const dues = { name: 'Dues', kind: 'dues', from: [gorm, edda], to: [guild], cp: 2 * GP, every, firstOn: 7 }
  town.run({ type: 'recurring.add', ...dues })
  town.run({ type: 'loan.make', name: 'Float', lender: gorm, borrower: guild, cp: 100 * GP })
  const terms = { name: 'Swords', customer: 'outside', stranger: 'Baron', seller: guild, priceCp: 90 * GP }
  town.run({ type: 'commission.save', ...terms, depositCp: 50 * GP })
  const order = { item: 'Sword', priceCp: 10 * GP, kind: 'weapon' }
  town.rig(town.job(gorm, 'craft', order, { payers: [{ account: guild, share: 1 }], recipient: guild }), 5)
  town.days(21)
  town.run({ type: 'item.sellAll', ids: [town.items[0].id] })
  town.run({ type: 'money.move', from: guild, to: ['outside'], cp: GP })

  const [{ blocks }] = (await handoutOf(town, 'treasury', { subject: guild })).handouts
  const { rows, total } = blocks.find(({ kind }) => kind === 'table')
  expect([...rows, total].map((cells) => cells.map((cell) => town.words(cell)))).toEqual([
    ['Loans and repayments', '1', '100 gp', ''],
    ['Commissions', '1', '50 gp', ''],
    ['Dues', '6', '12 gp', ''],
    ['Items sold and bought', '1', '10 gp', ''],
    ['Materials', '1', '', '5 gp'],
    ['Other payments', '1', '', '1 gp'],
    ['Total', '11', '172 gp', '6 gp'],
  ])
})

test('arrears count under the charge that they come from, and not among loans', async () => {
  const town = new Town()
  const { guild } = town
  const rent = { name: 'Rent', kind: 'rent', from: [guild], to: ['outside'], cp: 10 * GP, firstOn: 7 }
  town.run({ type: 'purse.set', account: guild, cp: 14 * GP })
  town.run({ type: 'recurring.add', ...rent, every: { count: 1, unit: 'weeks' } })
  town.days(14)
  town.run({ type: 'money.move', from: 'outside', to: [guild], cp: 50 * GP })
  town.run({ type: 'loan.repay', id: Object.keys(town.state.loans)[0], cp: 6 * GP })

  const [{ blocks }] = (await handoutOf(town, 'treasury', { subject: guild })).handouts
  const rows = blocks.find(({ kind }) => kind === 'table').rows.map((cells) => cells.map((cell) => town.words(cell)))
  expect(rows.filter(([, , , out]) => out)).toEqual([
    ['Rent', '2', '', '14 gp'],
    ['Rent, paid late', '1', '', '6 gp'],
  ])
})
