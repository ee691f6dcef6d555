import { Game, PLATE } from '../support/campaign'
import { expect, test } from './harness'
import { button, goTo, openGame, row } from './support/gm'

test('long tables grow as they scroll, and sort all their rows, stored ones too @long', async ({ app }) => {
  const { page } = app
  const game = new Game()
  const owner = game.character('Ada')
  for (let n = 1; n <= 150; n++) {
    const id = game.add('items', { type: 'item.save', record: { name: `Sword ${n}`, owner, valueCp: 1000 - n } })
    if (n % 2 === 1) game.run({ type: 'item.sell', id, quantity: 1, priceCp: 1 })
  }
  await openGame(app, game)
  await goTo(page, 'Items')
  const names = page.locator('tbody tr td:first-child a')
  await expect(names.first()).toHaveText('Sword 150')
  expect(await names.count()).toBeLessThan(75)
  await expect(async () => {
    await names.last().scrollIntoViewIfNeeded()
    expect(await names.count()).toBe(75)
  }).toPass()

  await button(page, 'Value').click()
  await expect(page.getByRole('columnheader', { name: 'Value' })).toHaveAttribute('aria-sort', 'descending')
  await expect(names.first()).toHaveText('Sword 2')
  await names.first().click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sword 2')
  await page.goBack()
  await expect(names.first()).toHaveText('Sword 2')

  // The first sword to be sold is past the first page that storage gives.
  await page.getByRole('switch', { name: 'Sold and used up' }).click()
  await expect(names.first()).toHaveText('Sword 1')
  await button(page, 'Value').click()
  await expect(names.first()).toHaveText('Sword 149')

  await goTo(page, 'Ledger')
  await button(page, 'Amount').click()
  await expect(row(page, 'gp').first()).toContainText(/Ada\s+Opening balance/)
  await goTo(page, 'Items')
  await expect(names.first()).toHaveText('Sword 150')
})

test('the Planner sorts more projects than it first draws, and commissions sort by status @long', async ({ app }) => {
  const { page } = app
  const game = new Game()
  const ada = game.character('Ada')
  const ids = Array.from({ length: 62 }, (_, n) => game.queue(ada, { ...PLATE, item: `Helm ${n + 1}`, priceCp: 300 }))
  const terms = { customer: 'outside', stranger: 'The abbot', seller: ada, priceCp: 900 }
  game.run({ type: 'commission.save', ...terms, name: 'Early', project: ids[0], deadline: 200 })
  game.run({ type: 'commission.save', ...terms, name: 'Late', project: ids[61], deadline: 201 })
  await openGame(app, game)

  await goTo(page, 'Business')
  await button(page, 'Status').click()
  await expect(row(page, 'The abbot').first()).toContainText(/Late.*At risk/s)

  await goTo(page, 'Planner')
  for (let clicks = 0; clicks < 2; clicks++) await button(page, 'Project').click()
  await expect(row(page, 'Helm').first()).toContainText('Helm 62')
})
