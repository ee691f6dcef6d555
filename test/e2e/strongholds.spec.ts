import { thornkeep } from '../facilities/keep'
import { Game } from '../support/campaign'
import { expect, test } from './harness'
import { button, dialog, fill, goTo, openGame, row, section, send } from './support/gm'
import { open } from './support/guild'
import { openSettings } from './support/play'

test.use({ edition: 'desktop' })

const line = (page, name) => page.getByLabel(`Order for ${name}`)
const rowOf = (page, name) => page.getByRole('row').filter({ has: line(page, name) })

/** Mira owns Thornkeep, Bram works leather and has a wyvern's hide, and Wren knows no tool. */
function party() {
  const game = new Game({ systems: ['srd52', 'custom'] })
  const mira = game.character('Mira', { data: {} })
  const bram = game.character('Bram', { data: { fifth: { tools: ['leatherworker'] } } })
  game.character('Wren', { data: {} })
  game.run({ type: 'workshop.save', record: { name: 'Thornkeep', owner: mira } })
  const parts = [{ name: 'Wyvern hide', quantity: 1, valueCp: 2000, tags: ['hide'] }]
  game.run({ type: 'harvest.record', source: 'A wyvern', who: bram, owner: bram, parts })
  return game
}

test('a stronghold, armour from a hide and a new tool are three lines of the order sheet', async ({ app }) => {
  const { page } = app
  await openGame(app, party())
  await open(page, 'Workshops', 'Thornkeep')
  for (const name of ['Smithy', 'Garden']) {
    await button(page, 'Add a facility').click()
    await fill(page, { 'Start from': name })
    await send(page, 'Save')
  }
  await expect(row(section(page, 'Facilities'), 'Smithy')).toContainText('Lean-to, 2 staff')

  await page.evaluate(() => addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1), true))
  await goTo(page, 'Order sheet')
  await line(page, 'Bram').click()
  await page.keyboard.type('studded leather from the wyvern hide\n')
  await page.keyboard.type('have the smithy make a longsword and the garden harvest herbs every turn\n')
  await page.keyboard.type('learn smith’s tools')
  await expect(rowOf(page, 'Mira')).toContainText('Longsword by Smithy')
  await expect(rowOf(page, 'Bram')).toContainText('from Wyvern hide')
  await fill(page, { 'How much time passes': 3 }, page)
  await button(page, 'Queue and advance').click()
  await expect(dialog(page)).toContainText('21 days')
  expect(await page.evaluate(() => window.clicks), 'Clicks for all three orders').toBeLessThanOrEqual(5)

  const { pageTexts } = await app.pdf(() => button(dialog(page), 'Save the packet').click())
  const [bram, mira, wren] = pageTexts.slice(1)
  expect(bram).toMatch(/Made Studded leather.*Wyvern hide|Wyvern hide.*Made Studded leather/i)
  expect(mira).toMatch(/Smithy at Thornkeep\. Made Longsword/)
  expect(mira).toMatch(/Garden at Thornkeep\. Harvest herbs: Gained \d+ × Bundle of herbs/)
  expect(mira).toContain('Upkeep of Smithy −18 gp')
  expect(wren).toMatch(/Learning a tool: smith’s tools.*3 attempts.*\d+ of 18/i)
})

test('a facility goes to another GM as a file, and takes an order there @long', async ({ app }) => {
  const { game, add } = thornkeep()
  add('Garden', { name: 'Orchard' })
  await openGame(app, game)
  await openSettings(app.page, 'Import and export')
  const file = await app.savedFile(() => button(app.page, 'My facilities').click())

  await app.freshProfile()
  await openGame(app, party())
  const { page } = app
  await openSettings(page, 'Import and export')
  await app.chooseFile(file, () => button(page, 'Choose a file').click())
  await expect(row(dialog(page), 'Orchard')).toContainText('with 2 orders')
  await send(page, 'Import')

  await open(page, 'Workshops', 'Thornkeep')
  await button(page, 'Add a facility').click()
  await fill(page, { 'Start from': 'Orchard' })
  await send(page, 'Save')
  await button(page, 'Give an order to Orchard').click()
  await expect(section(page, 'Quote')).toContainText(/A good harvest\s*65%/)
  await fill(page, { 'How often': 'Keep doing it' })
  await send(page, 'Give the order')
  await expect(row(section(page, 'Facilities'), 'Orchard')).toContainText('A standing order')
})
