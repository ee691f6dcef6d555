import { Game } from '../support/campaign'
import { fullTable } from '../support/full-table'
import { expect, test } from './harness'
import { advance, button, dialog, figure, goTo, openGame, section, send } from './support/gm'

test.use({ edition: 'desktop' })

test('three weeks become a message and a sheet for each of eight players @long', async ({ app }) => {
  await openGame(app, fullTable().game)
  const { page } = app
  await advance(page, 3, 'weeks')
  const story = dialog(page)
  await expect(figure(story, 'Time passed')).toHaveText('21 days')
  await expect(section(story, 'What went wrong')).toContainText('Mithral plate is held up')
  await expect(section(story, 'Bram')).toContainText('Made 10 × Dagger')

  await button(story, 'Copy for Bram').click()
  await expect(button(story, 'Copy for Cyra')).toBeFocused()
  expect(await app.clipboard()).toMatch(/^\*\*Bram\*\*: Made 10 × Dagger/)
  await page.keyboard.press('c')
  await expect(button(story, 'Copy for Dov')).toBeVisible()
  expect(await app.clipboard()).toMatch(/^\*\*Cyra\*\*.*Deduct 25 gp from your sheet/)

  const packet = await app.pdf(() => page.keyboard.press('p'))
  expect(packet.pages).toBe(9)
  expect(packet.pageTexts[0]).toMatch(/Bram Made 10 × Dagger.* 2 Cyra .* 21 days unused\. 9/)
  expect(packet.pageTexts[8]).toMatch(/Wren.*Received Longbow from Cyra.*Next order/)

  await button(story, 'Settle the purses').click()
  await expect(section(story, 'Messages')).toContainText('Nothing to deduct')
  await send(page, 'Done')

  const needs = section(page, 'Needs you')
  await expect(needs).toContainText('A complication for Fenn')
  await button(needs, 'Dismiss').click()
  await expect(needs).not.toContainText('A complication')
})

test('the contents give true page numbers, and the preview has the pages of the PDF', async ({ app }) => {
  const game = new Game({ systems: ['guild'] })
  const recipes = Array.from({ length: 30 }, (_, index) => ({
    item: `Charm ${index + 101}`,
    notes: 'Stir it well, and wait. '.repeat((index * 7) % 23),
  }))
  game.run({ type: 'codex.save', record: { name: 'Book', owner: game.character('Ada'), recipes } })
  await openGame(app, game)
  const { page } = app
  await goTo(page, 'Handouts')
  await page.getByRole('link', { name: 'Codex', exact: true }).click()
  const { pages, pageTexts } = await app.pdf(() => button(page, 'Save PDF').click())
  const entries = [...pageTexts[1].matchAll(/(Charm \d+)\D+(\d+)/g)]
  expect(entries).toHaveLength(30)
  for (const [, name, number] of entries) expect(pageTexts[number - 1]).toContain(name)
  await expect(page.frameLocator('iframe[title=Preview]').locator('.page')).toHaveCount(pages)
})
