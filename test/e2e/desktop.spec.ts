// The desktop app's menu, title, saved files and backups, through the real screens.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Game } from '../support/campaign'
import { fileText } from '../support/files'
import { expect, test } from './harness'
import { addCharacter, button, dialog, goTo, openGame, section, send } from './support/gm'

test.use({ edition: 'desktop' })

function smallGame() {
  const game = new Game()
  game.character('Ana')
  return game
}

async function expectEnabled(app, wanted) {
  const enabled = async (label) => [label, (await app.menuEntry(label)).enabled]
  await expect.poll(async () => Object.fromEntries(await Promise.all(Object.keys(wanted).map(enabled)))).toEqual(wanted)
}

test('the title names the campaign, and the menu offers only what can act @long', async ({ app }) => {
  const { page } = app
  await expectEnabled(app, { 'New Campaign': true, 'Export Campaign': false, Undo: false, 'Open Recent': false })
  await openGame(app, smallGame())
  await expect(page).toHaveTitle('Test – Guildwright')
  await expectEnabled(app, { 'Export Campaign': true, Undo: true, Redo: false, 'Print Handout': false })
  await page.keyboard.press('ControlOrMeta+a')
  expect(await page.evaluate(() => getSelection().toString())).toBe('')

  await app.menu('Guide')
  await expect(dialog(page)).toContainText('Pick up where you left off')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await app.menu('Advance Time')
  await expect(dialog(page)).toBeVisible()
  await expectEnabled(app, { 'Advance Time': false, 'Open Recent': false })
  await app.menu('Players Can See My Screen')
  await expect(dialog(page)).toBeHidden()
  await expect(page.getByRole('switch', { name: 'Players can see my screen' })).toBeChecked()
  await page.getByRole('switch', { name: 'Players can see my screen' }).click()
  await expect.poll(() => app.menuEntry('Players Can See My Screen')).toEqual({ enabled: true, checked: false })

  await app.menu('All Campaigns')
  await expect(page).toHaveTitle('Guildwright')
})

test('a handout prints, and a PDF, an export and a backup are shown in their folders @long', async ({ app }) => {
  const { page } = app
  await openGame(app, smallGame())
  const shown = (scope) => app.shownInFolder(() => button(scope, 'Show in folder').last().click())
  const toast = (text) => page.getByRole('listitem').filter({ hasText: text })

  const exported = await app.savedFile(() => app.menu('Export Campaign'))
  expect(await shown(toast('Exported as'))).toBe(exported)

  await goTo(page, 'Characters')
  await page.getByRole('link', { name: 'Ana' }).click()
  await page.getByText('Downtime report', { exact: true }).click()
  const path = await app.savedFile(() => button(page, 'Save PDF').click())
  expect(await shown(toast('PDF saved'))).toBe(path)
  expect(await app.printed(() => app.menu('Print Handout'))).toContain('Ana')
  await app.printed(() => page.keyboard.press('ControlOrMeta+p'), 'Failed to enumerate printers')
  await expect(toast('The handout was not printed')).toContainText('No printer is set up')

  await app.menu('Settings')
  await expectEnabled(app, { 'Print Handout': false })
  await page.getByRole('link', { name: 'Backups' }).click()
  await button(page, 'Back up now').click()
  expect(dirname(await shown(section(page, 'Backups')))).toBe(app.backupsFolder)
})

test('a failing backup stays in Needs you until it is mended, and closing says so', async ({ app }, testInfo) => {
  const { page } = app
  const folder = testInfo.outputPath('Stick')
  mkdirSync(folder)
  await openGame(app, smallGame())
  await app.menu('Settings')
  await page.getByRole('link', { name: 'Backups' }).click()
  await app.answerDialog(folder, () => button(page, 'Choose the folder').click())
  await expect(button(page, 'Restore').first()).toBeVisible()
  rmSync(folder, { recursive: true })

  const close = () => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close(), undefined)
  const box = await app.answerMessage('Stay open', close)
  expect(box).toMatchObject({ title: 'Guildwright', detail: expect.stringContaining(folder) })
  await goTo(page, 'Guild hall')
  await page.reload()
  const needs = section(page, 'Needs you')
  await expect(needs).toContainText(`Backups are not being written to ${folder}. The backup folder has gone.`)
  expect(existsSync(folder)).toBe(false)

  await button(needs, 'Use the standard folder').click()
  await expect(needs).not.toContainText('Backups')
  expect(readdirSync(app.backupsFolder)).not.toEqual([])
})

test('a file that is opened again is recognised: with nothing new, ahead, and parted', async ({ app }, testInfo) => {
  const { page } = app
  const game = smallGame()
  const path = testInfo.outputPath('Weekly.guildwright')
  async function doubleClick() {
    writeFileSync(path, await fileText(game))
    await app.openFromOutside(path)
  }
  const benches = section(page, 'Crafters')
  await doubleClick()
  await expect(benches).toContainText('Ana')
  await doubleClick()
  await expect(page.getByText('You already have this campaign').first()).toBeVisible()

  game.character('Bo')
  await doubleClick()
  await expect(dialog(page)).toContainText('This file is ahead')
  await send(page, 'Bring it up to date')
  await expect(benches).toContainText('Bo')

  await addCharacter(page, { Name: 'Mine' })
  game.character('Theirs')
  await doubleClick()
  await expect(dialog(page)).toContainText('have both changed')
  await send(page, 'Keep both')
  await expect(page).toHaveTitle('Test (copy) – Guildwright')
  await expect(benches).toContainText('Theirs')
  await app.menu('All Campaigns')
  await expect(section(page, 'Your campaigns').getByRole('listitem')).toHaveText([/^Test \(copy\)/, /^Test ?\d/])
})

test('a folder dialog opens where the last one ended @long', async ({ app }, testInfo) => {
  const folder = testInfo.outputPath('Packets')
  mkdirSync(folder)
  await openGame(app, smallGame())
  await goTo(app.page, 'Handouts')
  const saveEach = () => button(app.page, 'Save a PDF for each player').click()
  await app.answerDialog(folder, saveEach)
  const shown = await app.shownInFolder(() => button(app.page, 'Show in folder').click())
  expect(shown).toBe(join(folder, readdirSync(folder)[0]))
  expect(await app.answerDialog(null, saveEach)).toMatchObject({ defaultPath: folder })
})
