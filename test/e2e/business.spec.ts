import { Town } from '../guild/town'
import { Game, GP } from '../support/campaign'
import { expect, test } from './harness'
import { addCharge, deliverCommission, takeCommission } from './support/business'
import { advance, button, dialog, fill, goTo, openGame, pass, row, section, send } from './support/gm'
import { open } from './support/guild'

function company() {
  const game = new Game({ systems: ['complexity', 'srd51'] })
  const guild = game.add('guilds', { type: 'guild.save', record: { name: 'The Company' }, openingCp: 600 * GP })
  const smith = game.character('Brannoc', { gp: 30 })
  game.character('Wren', { gp: 14 })
  const workshop = game.add('workshops', { type: 'workshop.save', record: { name: 'The Forge', owner: guild } })
  return { game, guild, smith, workshop }
}
const treasury = (page) => section(page, 'Treasury').getByTestId('balance')

test('charges fall due as time passes, and what cannot be paid becomes a loan @long', async ({ app }) => {
  const { page } = app
  await openGame(app, company().game)
  await addCharge(page, { 'Paid by': ['Brannoc', 'Wren'], Amount: '10', Unit: 'weeks' })
  await addCharge(page, { Kind: 'Wages', 'Paid to': ['Brannoc'], Amount: '7gp' })
  await addCharge(page, { Kind: 'Rent', 'Their name': 'Widow Marsh', Amount: '25', Unit: 'weeks', 'Paid every': 2 })
  await addCharge(page, { Kind: 'Lifestyle', 'Paid by': ['Brannoc'], Lifestyle: 'Modest' })
  await pass(page, 2, 'weeks')
  // 600, with 20 + 14 of dues, less 14 of wages and 25 of rent.
  await expect(treasury(page)).toHaveText('595 gp')
  await expect(
    page
      .getByRole('img', { name: /600 gp on 1 March 1492 to 595 gp on 15 March/ })
      .locator('svg')
      .first(),
  ).toBeVisible()
  await goTo(page, 'Guild hall')
  await expect(section(page, 'Needs you')).toContainText('Wren owes The Company 6 gp: Dues, in arrears')

  await goTo(page, 'Business')
  const loans = section(page, 'Loans')
  await button(row(loans, 'Dues'), 'Repay').click()
  await button(dialog(page), 'Repay').click()
  await expect(dialog(page)).toContainText('Wren can spend only 0 gp.')
  await send(page, 'Cancel')
  await button(row(loans, 'Dues'), 'Forgive').click()
  await send(page, 'Forgive')
  await expect(loans).toContainText('Nobody owes anything')

  await button(page, 'Enter a loan').click()
  await fill(page, {
    Lender: 'Someone else',
    Borrower: 'The Company',
    'Their name': 'The Lombard',
    Amount: '300',
    'It is already owed': true,
  })
  await send(page, 'Enter')
  await expect(treasury(page)).toHaveText('595 gp')
  await button(row(loans, 'The Lombard'), 'Repay').click()
  await fill(page, { Amount: '95' })
  await send(page, 'Repay')
  await expect(row(loans, 'The Lombard')).toContainText(/205 gp\s*of 300 gp/)
  await expect(treasury(page)).toHaveText('500 gp')

  await button(page, 'Stop Rent').click()
  await expect(row(section(page, 'Recurring charges'), 'Widow Marsh')).toContainText('Stopped')
  await goTo(page, 'Characters')
  await expect(page.getByRole('heading', { name: 'Characters', level: 1 })).toBeVisible()
  await expect(row(page, 'Brannoc')).toContainText('10 gp')
})

test('a commission is taken, is at risk, is delivered at a profit, and its takings are split @long', async ({
  app,
}) => {
  const { page } = app
  const { game, guild, smith, workshop } = company()
  game.rig(game.queue(smith, undefined, { workshop, payers: [{ account: guild, share: 1 }], recipient: guild }), 10)
  await openGame(app, game)
  const terms = { 'What is ordered': 'Parade armour', 'Their name': 'Baron Orsk', Price: '1,600', Deposit: '400' }
  await takeCommission(page, { ...terms, Deadline: '8 March', Project: 'Full plate' })
  await expect(treasury(page)).toHaveText('1,000 gp')
  await goTo(page, 'Guild hall')
  await expect(section(page, 'Needs you')).toContainText(
    /Parade armour, for Baron Orsk, is at risk: 55% chance of being made by 8 March/,
  )

  await advance(page, 7)
  await expect(dialog(page)).toContainText('Parade armour is due on 8 March 1492, and is not yet made.')
  await send(page, 'Continue to 8 March 1492')
  await send(page, 'Done')
  await expect(section(page, 'Needs you')).toContainText('is ready: made, and waiting to be delivered')
  await deliverCommission(page, 'Parade armour')
  await expect(treasury(page)).toHaveText('1,700 gp')
  for (const [title, name] of [
    ['Profit by crafter', 'Brannoc'],
    ['Profit by workshop', 'The Forge'],
  ])
    await expect(row(section(page, title), name).getByRole('cell')).toHaveText([
      /1 project/,
      '1,600 gp',
      '500 gp',
      '–',
      '1,100 gp',
      '–',
      '–',
    ])

  await page.getByRole('switch', { name: 'Show closed' }).click()
  await page.getByRole('link', { name: 'Parade armour' }).click()
  await button(page, 'Split the payment').click()
  await fill(page, { Amount: '1,100', 'A cut off the top for': 'The Company', 'Shares of Brannoc': 2 })
  await expect(row(dialog(page), 'Brannoc')).toContainText('660 gp')
  await send(page, 'Split')
  await goTo(page, 'Business')
  await expect(treasury(page)).toHaveText('710 gp')

  await takeCommission(page, { ...terms, 'What is ordered': 'A helm' })
  await page.getByRole('link', { name: 'A helm' }).click()
  await button(page, 'Start the work').click()
  await fill(page, { Item: 'Dagger' })
  await send(page, 'Queue project')
  await expect(section(page, 'Status').getByRole('link', { name: 'Dagger' })).toBeVisible()
  await button(page, 'Cancel').click()
  await fill(page, { 'Kept from the deposit': '40' })
  await send(page, 'Cancel the commission')
  await goTo(page, 'Business')
  await expect(treasury(page)).toHaveText('750 gp')
})

test('a commission that is delivered while time is stopped for it is no longer called due @long', async ({ app }) => {
  const { page } = app
  const { game, guild, smith } = company()
  game.rig(game.queue(smith, undefined, { payers: [{ account: guild, share: 1 }], recipient: guild }), 20)
  await openGame(app, game)
  const terms = { 'What is ordered': 'Parade armour', 'Their name': 'Baron Orsk', Price: '1,600' }
  await takeCommission(page, { ...terms, Deadline: '15 March', Project: 'Full plate' })
  await advance(page, 14)
  await button(dialog(page), 'Deliver').click()
  await expect(dialog(page)).toContainText('Deliver Parade armour')
  await send(page, 'Deliver')
  await expect(dialog(page)).toContainText('The commission is no longer open.')
})

test('commissioned work makes every piece, and an order that falls short says so @long', async ({ app }) => {
  const { page } = app
  const town = new Town()
  const swords = { item: 'Sword', priceCp: 10 * GP, kind: 'weapon', quantity: 10 }
  town.rig(town.job(town.smith('Gorm', { choices: 1 }), 'craft', swords), 5, 5, 5, 5, 5, 5, 19, 19, 19, 19)
  await openGame(app, town)
  const terms = { 'What is ordered': '10 swords', 'Their name': 'Baron', Price: '150', Deadline: '1 December' }
  await takeCommission(page, { ...terms, Project: 'Sword' })
  await expect(section(page, 'Commissions')).toContainText('11% chance of all 10 being made by 1 December')
  await pass(page, 100)
  await goTo(page, 'Guild hall')
  const needs = section(page, 'Needs you')
  await expect(needs).toContainText('is short: 6 of 10 made')
  await button(needs, 'Deliver').click()
  await expect(dialog(page)).toContainText('The order is short: 6 of 10')
  await expect(dialog(page).getByLabel('Whole price')).toHaveValue('90 gp')
  await send(page, 'Cancel')
  await button(needs, 'Make the rest').click()
  await expect(dialog(page).getByLabel('How many', { exact: true })).toHaveValue('4')
  await send(page, 'Queue project')
  await pass(page, 100)
  await expect(needs).toContainText('is ready')

  await takeCommission(page, { ...terms, 'What is ordered': 'Daggers', 'How many pieces': 5 })
  await page.getByRole('link', { name: 'Daggers' }).click()
  await button(page, 'Start the work').click()
  await expect(dialog(page).getByLabel('Work until')).toHaveText('All are made')
  await expect(dialog(page).getByLabel('How many', { exact: true })).toHaveValue('5')
})

test('the stacks shown are sold at once, and one Undo brings them back', async ({ app }) => {
  const { page } = app
  const { game, guild } = company()
  for (const name of ['Long sword', 'Short sword', 'Heirloom sword', 'Helm'])
    game.run({ type: 'item.save', record: { name, owner: guild, quantity: 2, valueCp: 30 * GP } })
  await openGame(app, game)
  await goTo(page, 'Items')
  await page.getByLabel('Find').fill('sword')
  await button(page, 'Sell all shown').click()
  await fill(page, { 'Percent of value': 50, '2 × Heirloom sword': false })
  await expect(dialog(page)).toContainText('2 stacks for 30 gp')
  await send(page, 'Sell')
  await expect(row(page, 'sword')).toHaveCount(1)
  await goTo(page, 'Business')
  await expect(treasury(page)).toHaveText('630 gp')
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(treasury(page)).toHaveText('600 gp')
})

test('the statement covers the span of the chart, sums it by cause, and names the guild once', async ({ app }) => {
  const { page } = app
  const { game, guild } = company()
  const monthly = { every: { count: 1, unit: 'months' }, firstOn: 14 }
  game.run({
    type: 'recurring.add',
    name: 'Stipend',
    kind: 'other',
    from: ['outside'],
    to: [guild],
    cp: GP,
    ...monthly,
  })
  game.days(365)
  await openGame(app, game)
  await goTo(page, 'Business')
  await fill(page, { Period: 'Three months' }, section(page, 'Treasury'))
  await page.getByRole('link', { name: 'Statement' }).click()
  const { text } = await app.pdf(() => button(page, 'Save PDF').click())
  expect(text).toMatch(/1 December 1492 to 1 March 1493.*Totals by category.*Stipend 3 3 gp.*The account/s)
  expect(text).not.toMatch(/The Company\s+The Company\s+Treasury statement\s+1 December/)
})

test('all members are charged dues at a click, and one who leaves stops paying @long', async ({ app }) => {
  const { page } = app
  const town = new Town()
  for (const name of ['Gorm', 'Edda', 'Finn']) town.smith(name)
  town.smith('Stranger', {}, { guild: null })
  await openGame(app, town)
  await goTo(page, 'Business')
  await button(page, 'Add a charge').click()
  await button(dialog(page), 'All members').click()
  await fill(page, { Amount: '2', Unit: 'weeks' })
  await send(page, 'Save')
  await open(page, 'Guilds', 'Hammermen')
  await button(row(section(page, 'Roster'), /^Finn/), 'Leave').click()
  await expect(dialog(page).getByLabel('Stop their dues')).toBeChecked()
  await send(page, 'Leave')
  await pass(page, 7)
  await goTo(page, 'Business')
  await expect(treasury(page)).toHaveText('4 gp')
})
