import { Town } from '../guild/town'
import { GP } from '../support/campaign'
import { expect, test } from './harness'
import { button, dialog, field, figure, fill, goTo, openGame, send } from './support/gm'
import { open } from './support/guild'

test('archiving says what stands in the way, and its buttons clear it', async ({ app }) => {
  const { page } = app
  const town = new Town()
  const ana = town.smith('Ana')
  town.job(ana, 'train', {})
  town.run({ type: 'draft.save', ...town.plan(ana, { item: 'Lantern', priceCp: 700 }, { activity: 'guild.craft' }) })
  town.days(1)
  await openGame(app, town)

  await open(page, 'Characters', 'Ana')
  await button(page, 'Edit').first().click()
  await fill(page, { Craft: 'Bladesmithing' })
  await send(page, 'Save')

  await button(page, 'Archive').click()
  await expect(dialog(page)).toContainText('Ana is still needed')
  await button(dialog(page), 'Discard draft').click()
  await button(dialog(page), 'Cancel project').click()
  await expect(dialog(page)).toContainText('already spent')
  await dialog(page).locator('[type=submit]').click()
  await expect(page.getByText('Nothing is in the way now.')).toBeVisible()
  await expect(page.getByRole('dialog')).toHaveCount(1)
  await send(page, 'Try again')
  await expect(button(page, 'Unarchive')).toBeVisible()
})

test('a recipe is followed from the codex that it was picked in, and an heirloom goes only by choice @long', async ({
  app,
}) => {
  const { page } = app
  const town = new Town(['guild', 'srd52'])
  const ana = town.smith('Ana', { rank: 'Jm' })
  town.smith('Bo')
  town.codex(ana, [{ item: 'Trophy', ingredients: [{ name: 'Tin' }] }], 'Older')
  town.codex(ana, [{ item: 'Trophy', ingredients: [{ name: 'Sword' }] }], 'Newer')
  for (const gp of [5000, 15]) town.run({ type: 'item.save', record: { name: 'Sword', owner: ana, valueCp: gp * GP } })
  await openGame(app, town)

  await open(page, 'Codices', 'Newer')
  await page.getByRole('row').filter({ hasText: 'Trophy' }).getByRole('button').last().click()
  await page.getByRole('menuitem', { name: 'Craft it' }).click()
  await fill(page, { Price: '100 gp' })
  await expect(figure(page, 'Recipe')).toContainText('From Newer')
  await expect(figure(page, 'Uses up')).toContainText('Sword, worth 15 gp')
  await fill(page, { 'Items to use up': ['5,000 gp'] })
  await expect(figure(page, 'Uses up')).toContainText('Sword, worth 5,000 gp')
  await send(page, 'Queue project')

  await goTo(page, 'Projects')
  await page.getByRole('link', { name: 'Trophy' }).first().click()
  await page.getByRole('main').getByRole('button', { name: /^Edit/ }).first().click()
  await fill(page, { Crafter: 'Bo' })
  await expect(await field(dialog(page), 'Made for')).toContainText('Ana')
})
