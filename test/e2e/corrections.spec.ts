import { Game, GP } from '../support/campaign'
import { Scene } from '../table/scene'
import { expect, test } from './harness'
import { correctRoll, difference, openLine, rule } from './support/business'
import { button, dialog, figure, fill, goTo, openGame, pass, row, section, send } from './support/gm'

function smithy(...dice) {
  const game = new Game()
  const smith = game.character('Brannoc')
  game.rig(game.queue(smith), ...dice)
  return { game, smith }
}

async function expectPurse(page, text) {
  await goTo(page, 'Characters')
  await expect(page.getByRole('heading', { name: 'Characters', level: 1 })).toBeVisible()
  await expect(row(page, 'Brannoc')).toContainText(text)
}

test('the GM overrules a DC, a cost and a result, peeks, and refreshes the figures @long', async ({ app }) => {
  const { page } = app
  const { game, smith } = smithy(2)
  const queued = game.queue(smith, { item: 'Helm', priceCp: 30 * GP })
  game.days(1)
  game.run({ type: 'character.save', id: smith, record: { data: { d20: { skills: [{ name: 'Craft', bonus: 9 }] } } } })
  await openGame(app, game)

  await goTo(page, 'Projects')
  await page.getByRole('link', { name: game.state.projects[queued].title }).click()
  await rule(page, 'Overrule')
  await fill(page, { 'Your ruling': 12 })
  await button(dialog(page), 'Overrule').click()
  await expect(dialog(page)).toContainText('Give a reason')
  await fill(page, { Reason: 'He has made a dozen' })
  await send(page, 'Overrule')
  await expect(figure(page, 'DC')).toHaveText('12')
  await expect(section(page, 'Your rulings')).toContainText(/DC: 12, where the rules give 14\s*He has made a dozen/)
  await button(page, 'Withdraw').click()
  await expect(figure(page, 'DC')).toHaveText('14')

  await openLine(page, 'Work began')
  await button(page, 'Overrule').click()
  await fill(page, { 'What to overrule': 'Materials', 'Your ruling': '420gp', Reason: 'Salvaged steel' })
  await send(page, 'Overrule')
  await expect(row(page, 'Materials overruled: 420 gp, in place of 500 gp')).toContainText('+80 gp')

  await page.getByRole('link', { name: 'Full plate' }).first().click()
  await rule(page, 'Refresh')
  await expect(dialog(page)).toContainText('d20 +9, in place of d20 +8')
  await send(page, 'Refresh')
  await rule(page, 'Peek')
  await expect(dialog(page)).toContainText('Failed, and ruined materials')
  await send(page, 'Done')
  await rule(page, 'Overrule')
  await fill(page, {
    'What to overrule': 'The result',
    Reason: 'Moradin’s blessing',
    'Players may read the reason': true,
  })
  await dialog(page).getByRole('radio', { name: 'Succeeded, in 1 week of work' }).click()
  await send(page, 'Overrule')
  await pass(page, 6)
  await openLine(page, 'Succeeded, in 1 week')
  await expect(page.getByText('The GM chose this result: Moradin’s blessing')).toBeVisible()
  await expect(page.getByText('The dice gave: Failed, and ruined materials (Craft check 2)')).toBeVisible()
})

test('an old roll, bonus and price are corrected, and what was sold is flagged @long', async ({ app }) => {
  const { page } = app
  const { game } = smithy(1, 10)
  game.days(20)
  game.run({ type: 'item.sell', id: game.items[0].id, quantity: 1, priceCp: 900 * GP })
  await openGame(app, game)
  await expectPurse(page, '2,150 gp')

  await correctRoll(page, 'Failed, and ruined', 11)
  await expect(row(page, 'Corrected: Craft check of attempt 1 was 11, not 1').first()).toContainText('+250 gp')
  await openLine(page, 'Corrected: Craft check')
  await expect(page.getByText('Brannoc gains 7 banked days')).toBeVisible()
  await expect(page.getByText('On 21 March 1492. Corrected: Craft check')).toBeVisible()

  await page.getByRole('link', { name: 'Full plate' }).first().click()
  await expect(section(page, 'Status')).toContainText('500 gp')
  await rule(page, 'Correct')
  await fill(page, { 'What was wrong': 'The bonus', 'It should have been': 6 })
  await expect(difference(page)).toContainText(
    'Full plate should never have been made, but was sold on 21 March 1492, for 900 gp',
  )
  await fill(page, { 'What was wrong': 'Price', 'It should have been': '1,200', Reason: 'The book says 1,200' })
  await expect(difference(page)).toContainText('Brannoc gets 100 gp')
  await send(page, 'Enter the correction')
  await expect(section(page, 'Status')).toContainText('400 gp')
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(section(page, 'Status')).toContainText('500 gp')

  await openLine(page, 'Sold Full plate')
  for (const gp of ['950', '940']) {
    await button(page, 'Correct the amount').click()
    await fill(page, { 'It should have been': gp, Reason: 'They haggled' })
    await send(page, 'Enter the correction')
    await expect(page.getByText(`On 21 March 1492. Corrected: “Sold Full plate” was ${gp} gp`)).toBeVisible()
  }
  await expectPurse(page, '2,440 gp')
  await goTo(page, 'Business')
  await expect(row(section(page, 'Profit by crafter'), 'Brannoc')).toContainText('440 gp')
})

test('the GM overrules the DC and the result of an action at the table', async ({ app }) => {
  const { page } = app
  await openGame(app, new Scene({ systems: ['modern'] }))
  async function hotWire() {
    await goTo(page, 'Guild hall')
    await page.getByRole('heading', { name: 'Guild hall' }).waitFor()
    await page.keyboard.press('Control+k')
    await page.getByPlaceholder('Find anything').fill('Hot-wire')
    await page.getByRole('option', { name: 'Hot-wire' }).first().click()
    await page.getByPlaceholder('Roll in the app').fill('2')
  }

  await hotWire()
  await button(dialog(page), 'Overrule').click()
  await fill(page, { 'Your ruling: DC': 12 })
  await expect(figure(page, 'DC')).toHaveText('12')
  await expect(dialog(page).getByRole('list', { name: 'Chances' })).toContainText('90%')
  await button(dialog(page), 'Enter the roll').click()
  await expect(dialog(page)).toContainText('Give a reason')
  await fill(page, { 'How it ends': 'Hot-wired', Reason: 'The keys are in it' })
  await send(page, 'Enter the roll')
  for (const text of [
    'DC overruled: 12, in place of 15',
    'The dice gave: Failed (Craft check 2)',
    'The keys are in it',
  ])
    await expect(dialog(page)).toContainText(text)
  await send(page, 'Done')

  await page.getByRole('switch', { name: 'Players can see my screen' }).click()
  await openLine(page, 'Hot-wired')
  await expect(page.getByText('DC overruled: 12')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText('The keys are in it')
  await hotWire()
  await expect(button(dialog(page), 'Overrule')).toHaveCount(0)
})

test('a raised bonus is offered to work under way, and a withdrawn cost takes its debt with it @long', async ({
  app,
}) => {
  const { page } = app
  const { game } = smithy(2)
  game.days(4)
  await openGame(app, game)
  async function raiseBonus(bonus) {
    await goTo(page, 'Characters')
    await page.getByRole('link', { name: 'Brannoc' }).first().click()
    await button(page, 'Edit').first().click()
    await dialog(page).getByLabel('Bonus').first().fill(bonus)
    await send(page, 'Save')
  }
  await raiseBonus('12')
  await expect(button(page, 'Apply the change')).toBeVisible()
  await button(page, 'Apply the change').click()
  await raiseBonus('13')
  await page.getByRole('link', { name: 'Full plate' }).first().click()
  await expect(section(page, 'Today’s figures differ')).toContainText('d20 +13, in place of d20 +12')
  await button(page, 'Apply them').click()
  await expect(section(page, 'Today’s figures differ')).toHaveCount(0)

  await rule(page, 'Overrule')
  await fill(page, { 'What to overrule': 'Materials', 'Your ruling': '5000gp', Reason: 'Adamantine' })
  await send(page, 'Overrule')
  await button(page, 'Withdraw').click()
  await openLine(page, 'Materials is 500 gp again')
  await expect(page.getByText('3,000 gp that Brannoc never paid is no longer owed')).toBeVisible()
  await expectPurse(page, '1,500 gp')
})

test('a loan, a delivery and an action at the table are corrected, for reasons that players do not read @long', async ({
  app,
}) => {
  const { page } = app
  const scene = new Scene()
  const { hero } = scene
  scene.run({ type: 'loan.make', name: 'A stake', lender: 'outside', borrower: hero, stranger: 'Marsh', cp: 1000 * GP })
  const terms = { name: 'A lock', customer: 'outside', stranger: 'The mayor', seller: hero, priceCp: 50 * GP }
  const id = scene.add('commissions', { type: 'commission.save', ...terms })
  scene.run({ type: 'commission.deliver', id, goods: [], priceCp: 500 * GP })
  scene.act('prototype.use', { itemId: scene.prototype({ charges: 2 }) }, 3)
  await openGame(app, scene)

  for (const [line, amount, told] of [
    ['A stake: Marsh lent', '100', 'Vex owes Marsh 100 gp'],
    ['Delivered A lock', '50', 'Vex pays 450 gp'],
  ]) {
    await openLine(page, line)
    await button(page, 'Correct the amount').last().click()
    await fill(page, { 'It should have been': amount, Reason: 'A nought too many' })
    await expect(difference(page)).toContainText(told)
    await send(page, 'Enter the correction')
    await goTo(page, 'Characters')
  }
  await expect(row(page, 'Vex')).toContainText('2,150 gp')

  await openLine(page, 'jam')
  await button(page, 'Correct this action').click()
  await fill(page, { 'It should have been': 13, Reason: 'A nought too many' })
  await expect(difference(page)).toContainText(/It works \(was: It works, and jams\).*Zapper is changed to match/)
  await send(page, 'Enter the correction')
  await openLine(page, 'Corrected: Glitch die')
  await expect(page.getByText('Reason: A nought too many')).toBeVisible()
  await page.getByRole('switch', { name: 'Players can see my screen' }).click()
  await goTo(page, 'Characters')
  await openLine(page, 'Corrected: Glitch die')
  await expect(page.getByText('It works').first()).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText('A nought too many')
})
