import { playOpenTable } from '../../scripts/sample/open-table'
import { Game } from '../support/campaign'
import { playMixedCampaign } from '../support/mixed-campaign'
import { expect, test } from './harness'
import { button, dialog, fill, goTo, newCampaign, openGame, rail, row, section, send, startProject } from './support/gm'

test('the rail lists a page once the campaign uses it, and keeps the rest under More @long', async ({
  app: { page },
}) => {
  await newCampaign(page)
  const guilds = { name: 'Guilds', exact: true }
  await expect(rail(page).getByRole('link', guilds)).toHaveCount(0)
  await goTo(page, 'Guilds')
  await button(page, 'Add a guild').click()
  await fill(page, { Name: 'The Anvil' })
  await send(page, 'Save')
  await expect(rail(page).getByRole('group', { name: 'World' }).getByRole('link', guilds)).toBeVisible()
})

test.describe('at 1366×850', () => {
  test.use({ viewport: { width: 1366, height: 850 } })
  for (const [name, play] of Object.entries({ 'the open table': playOpenTable, 'every system': playMixedCampaign }))
    test(`the hall of ${name} shows eight crafters and all that needs the GM, unscrolled @long`, async ({ app }) => {
      await openGame(app, await play())
      const benches = section(app.page, 'Crafters')
      await expect(benches).toContainText('Likely to end')
      await expect(benches.locator('tbody tr').nth(7)).toBeInViewport({ ratio: 1 })
      await expect(section(app.page, 'Needs you')).toBeInViewport({ ratio: 1 })
    })
})

test('New project asks only what is left to decide, and opens the fold that holds a fault', async ({ app }) => {
  const game = new Game()
  game.character('Ana', { gp: 2000 })
  await openGame(app, game)
  const { page } = app
  const [price, quantity] = ['Price', 'How many'].map((label) => dialog(page).getByLabel(label, { exact: true }))
  await startProject(page, {})
  await expect(dialog(page)).toContainText('Paid by Ana, for Ana')
  await expect(quantity).toHaveCount(0)

  await fill(page, { Item: 'Weather vane' })
  await expect(price).toBeVisible()
  await fill(page, { Item: 'Full plate' })
  await expect(quantity).toBeVisible()
  await expect(price).toHaveCount(0)
  await expect(dialog(page)).toContainText('1,500 gp · Armour')

  await fill(page, { Price: 'lots' })
  await button(dialog(page), 'From the catalog').click()
  await button(dialog(page), 'Queue project').click()
  await expect(price).toBeFocused()
})

test('a portrait takes the place of a monogram, until it is undone @long', async ({ app }) => {
  const game = new Game()
  game.character('Ana Reed')
  await openGame(app, game)
  const { page } = app
  await page.getByRole('link', { name: 'Ana Reed' }).first().click()
  await button(page, 'Edit').click()
  await app.chooseFile('src-renderer/public/icon-192.png', () => button(dialog(page), 'Choose a picture').click())
  await expect(dialog(page).getByAltText('The chosen picture')).toBeVisible()
  await send(page, 'Save')
  await goTo(page, 'Guild hall')
  const ana = row(section(page, 'Crafters'), 'Ana Reed')
  await expect(ana.locator('img')).toBeVisible()
  await button(page, 'Undo').click()
  await expect(ana.locator('[data-initials=AR]')).toBeVisible()
})
