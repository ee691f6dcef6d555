import { Game } from '../support/campaign'
import { expect, test } from './harness'
import { advance, button, dialog, fill, goTo, openGame, section, send, startProject } from './support/gm'

async function command(page, text) {
  await page.keyboard.press('Control+k')
  await page.getByPlaceholder('Find anything').fill(text)
  await expect(page.locator('[role=option][data-highlighted]')).toContainText(text, { ignoreCase: true })
  await page.keyboard.press('Enter')
  await expect(page.getByPlaceholder('Find anything')).toHaveCount(0)
}

test('from the first launch to a finished item, typing only a name and the item', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'New campaign' }).click()
  await dialog(page).getByText('PF1', { exact: true }).click()
  await send(page, 'Begin')
  await button(page, 'Add a character').click()
  await fill(page, { Name: 'Durin' })
  await send(page, 'Save')
  await button(page, 'New project').click()
  await dialog(page).getByLabel('Item', { exact: true }).pressSequentially('masterwork dagger')
  await page
    .getByRole('option', { name: /^Dagger/ })
    .first()
    .click()
  await expect(section(page, 'Quote')).toContainText('Dagger (masterwork)')
  await send(page, 'Queue project')
  await button(page, 'Advance time').click()
  await dialog(page).getByRole('radio', { name: 'Until something finishes' }).click()
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText('Made Dagger (masterwork)')
  await expect(dialog(page)).toContainText('to deduct')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Advance time')).toBeFocused()

  await goTo(page, 'Settings')
  await expect(page.getByRole('radio', { name: 'PF1' })).toBeChecked()
})

test('the item box leads to the work that makes it @long', async ({ app }) => {
  const game = new Game({ systems: ['complexity', 'enchanting'] })
  game.character('Elric')
  await openGame(app, game)
  const { page } = app
  await startProject(page, {})
  await dialog(page).getByLabel('Item', { exact: true }).pressSequentially('scroll level 3')
  await page.getByRole('option', { name: 'Scroll, spell level 3' }).click()
  await expect(dialog(page).getByLabel('Work', { exact: true })).toContainText('Make a magic item')
  await expect(section(page, 'Quote')).toContainText('187 gp 5 sp')
})

test('a project that waits for coin is paid for from the hall, and can be done again', async ({ app }) => {
  const game = new Game()
  const smith = game.character('Ada', { gp: 120 })
  game.rig(game.queue(smith), 20)
  await openGame(app, game)
  const { page } = app
  await button(section(page, 'Needs you'), 'Add 380 gp').click()
  await send(page, 'Move')
  await expect(section(page, 'Crafters')).toContainText('Ready to start')

  await command(page, 'Advance time')
  await send(page, 'Advance')
  await send(page, 'Done')
  await command(page, 'Projects')
  await command(page, 'Do it again')
  await expect(section(page, 'Quote')).toContainText('Full plate')
})

test('the palette has the buttons and menus of the page, the handouts, and undo @long', async ({ app }) => {
  const game = new Game()
  game.queue(game.character('Ada'))
  await openGame(app, game)
  const { page } = app
  await command(page, 'Full plate')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Full plate')
  await expect(button(page, 'Rulings')).toBeVisible()
  await command(page, 'Pause')
  await expect(section(page, 'Status')).toContainText('Paused')
  await command(page, 'Undo')
  await expect(section(page, 'Status')).toContainText('Ready to start')
  await command(page, 'Overrule')
  await expect(dialog(page)).toContainText('Overrule')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await command(page, 'Handout: Item cards')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Item cards')
})

test('an absence is typed as a span @long', async ({ app }) => {
  const game = new Game()
  game.character('Ada')
  await openGame(app, game)
  await command(app.page, 'adventuring')
  await fill(app.page, { 'Last day away': '10 days' })
  await expect(dialog(app.page).getByLabel('Last day away')).toHaveValue('10 March 1492')
})

test('a crash in one screen shows a way out, and loses nothing @long', async ({ app }) => {
  const game = new Game()
  game.character('Ada')
  await openGame(app, game)
  const { page } = app
  app.allow(/A planted fault/)
  await goTo(page, 'Ledger')
  await page.evaluate(`window.sort = Array.prototype.sort
    Array.prototype.sort = function (...rest) {
      if (this[0]?.hoursPerDay) throw new Error('A planted fault')
      return sort.apply(this, rest)
    }`)
  await goTo(page, 'Characters')
  await expect(page.getByRole('main')).toContainText('This page could not be shown')
  await page.evaluate('void (Array.prototype.sort = sort)')
  await button(page, 'Try again').click()
  await expect(page.getByRole('row', { name: /Ada/ })).toContainText('2,000 gp')
})

test('a 5e GM learns when the plate is done, lifting the refusal in one click @long', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'New campaign' }).click()
  await dialog(page).getByText('5e', { exact: true }).click()
  await send(page, 'Begin')
  await button(page, 'Add a character').click()
  await fill(page, { Name: 'Fighter' })
  await send(page, 'Save')
  await button(page, 'New project').click()
  await fill(page, { Item: 'plate armor' })
  await button(page, 'Give Fighter that proficiency').click()
  await expect(section(page, 'Quote')).toContainText('Takes 150 days of work.')
  await expect(section(page, 'Quote')).toContainText('From today, it is done by 28 July 1492.')
  await send(page, 'Queue project')
  await advance(page, 4, 'weeks')
  await expect(dialog(page)).toContainText('122 days to go')
  await expect(dialog(page)).not.toContainText('attempt')
})
