// The browser edition, when our own command serves it.
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Game } from '../support/campaign'
import { expect, test } from './harness'
import { addCharacter, button, goTo, openGame, section } from './support/gm'

test.use({ edition: 'browser', keepsBackups: true })

test('work done with the server stopped is backed up when it returns, and comes back to an emptied browser @long', async ({
  app,
}) => {
  app.allow(/net::ERR_.*\/(request|assets)\//)
  const { page } = app
  const game = new Game()
  game.character('Ana')
  await openGame(app, game)
  await expect(page.getByText('It has never been exported.')).toHaveCount(0)
  // With no service worker here, the screens must have been fetched before the server stops.
  await addCharacter(page, { Name: 'Bo' })
  await goTo(page, 'Settings')
  await page.getByRole('link', { name: 'Backups' }).click()
  await expect(section(page, 'Backups')).toContainText(app.backupsFolder)

  await app.stopServer()
  await addCharacter(page, { Name: 'Cy' })
  await goTo(page, 'Guild hall')
  const needs = section(page, 'Needs you')
  await expect(needs).toContainText('server has stopped', { timeout: 40_000 })
  await app.startServer()
  await expect(needs).not.toContainText('server has stopped', { timeout: 40_000 })
  expect(readdirSync(app.backupsFolder)).not.toEqual([])

  await app.wipeDatabase()
  await expect(app.page.getByRole('alert')).toContainText('Test is back from its backups')
  await app.page.getByRole('button', { name: /^Test \d/ }).click()
  await expect(section(app.page, 'Crafters')).toContainText('Cy')

  // Clearing site data takes all that the page knew.
  await app.restart(() => {
    for (const name of ['IndexedDB', 'Local Storage']) rmSync(join(app.dataFolder, name), { recursive: true })
  })
  await expect(app.page.getByText('There is no campaign here, but there are backups.')).toBeVisible()
  await button(app.page, 'Restore').first().click()
  await expect(section(app.page, 'Crafters')).toContainText('Cy')
})
