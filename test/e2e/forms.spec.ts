import { Table } from '../play/table'
import { Game } from '../support/campaign'
import { expect, test } from './harness'
import { advance, button, dialog, fill, goTo, openGame, section, send, startProject } from './support/gm'
import { openSettings, typeRolls } from './support/play'

test.use({ edition: 'browser' })

const field = (scope, label) => scope.getByLabel(label, { exact: true })

test('two tabs keep each other’s edits, and one roll answers one check @long', async ({ app }) => {
  const game = new Table()
  game.practise(game.character('Ana', { rollsOwnDice: true }), 2)
  const session = game.add('sessions', { type: 'session.begin', record: { playedOn: '2024-01-01' } })
  await openGame(app, game)
  const [one, other] = [app.page, await app.newTab()]
  for (const tab of [one, other]) {
    await tab.evaluate((id) => void (location.hash = `/sessions/${id}`), session)
    await button(tab, 'Edit').click()
  }
  await fill(one, { Notes: 'The bell rang', Title: 'Bells' })
  await send(one, 'Save')
  await fill(other, { Title: 'The Drowned Bell' })
  await button(other, 'Save').click()
  await expect(dialog(other)).toContainText('changed elsewhere')
  await send(other, 'Save')
  await expect(one.getByRole('main')).toContainText(/The Drowned Bell.*The bell rang/s)

  await advance(one, 2, 'weeks')
  await typeRolls(one, { Ana: { Rolls: '17' } })
  await one.reload()
  for (const tab of [one, other]) {
    await button(tab, 'Advance time').click()
    await expect(field(dialog(tab), 'Rolls')).toHaveValue('17')
  }
  await send(one, 'Continue')
  await button(other, 'Continue').click()
  await expect(dialog(other)).toContainText('no longer due')
  await expect(field(dialog(one), 'Rolls')).toHaveValue('')
  await typeRolls(one, { Ana: { Rolls: '4 9 12' } })
  await send(one, 'Continue')
  await expect(section(dialog(one), 'Dice left over')).toContainText('9, 12 · not used')
})

test('each tab keeps its own campaign through a reload and Back, and older addresses work @long', async ({ app }) => {
  const { page } = app
  const [first, second] = ['First', 'Second'].map((name) => {
    const game = new Game({ seed: name })
    game.run({ type: 'campaign.rename', name })
    return game
  })
  await openGame(app, first)
  const other = await app.newTab()
  await page.getByRole('link', { name: 'Guildwright', exact: true }).click()
  await openGame(app, second)
  await other.reload()
  await expect(other.getByRole('banner')).toContainText('First')

  await other.goto(`${app.url}#/ledger`)
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('Ledger')
  await other.goto(`${app.url}?campaign=gone#/hall`)
  await expect(other.getByRole('alert')).toContainText('not on this machine')

  await page.evaluate(() => history.go(-2))
  await expect(page.getByRole('banner')).toContainText('First')
})

test('typed work is asked about or kept, and Back and Undo do as they say @long', async ({ app }) => {
  const game = new Game()
  for (const name of ['Ana', 'Bo', 'Cy', 'Dov', 'Eda']) game.character(name)
  await openGame(app, game)
  const { page } = app

  await goTo(page, 'Ledger')
  await fill(page, { 'Character or guild': 'Ana' }, page.getByRole('main'))
  await startProject(page, { Item: 'Full plate' })
  await button(dialog(page), 'From the catalog').click()
  await expect(field(dialog(page), 'Price')).toHaveValue('1,500 gp')
  await fill(page, { Item: 'Wooden spoon', Deadline: '1 January' })
  await expect(field(dialog(page), 'Price')).toHaveValue('')
  await expect(field(dialog(page), 'Deadline')).toHaveValue('1 January 1493')

  const keepsIt = async () => {
    await expect(dialog(page)).toContainText('Discard what you entered?')
    await send(page, 'Keep editing')
    await expect(field(dialog(page), 'Item')).toHaveValue('Wooden spoon')
  }
  await page.keyboard.press('Escape')
  await keepsIt()
  await page.goBack()
  await keepsIt()
  await expect(page).toHaveURL(/#\/projects$/)
  await page.goBack()
  await expect(dialog(page)).toContainText('Discard what you entered?')
  await send(page, 'Discard')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(field(page, 'Character or guild')).toHaveText('Ana')

  await goTo(page, 'Settings')
  const system = page.getByRole('checkbox', { name: 'Your own activities' })
  await system.check()
  await openSettings(page, 'Calendar')
  await field(page, 'Calendar’s name').fill('Reckoning')
  await goTo(page, 'Settings')
  await page.reload()
  await expect(system).toBeChecked()
  await button(page, 'Discard changes').click()
  await expect(system).not.toBeChecked()
  await openSettings(page, 'Calendar')
  await expect(field(page, 'Calendar’s name')).toHaveValue('Reckoning')

  await goTo(page, 'Characters')
  await button(page, 'Undo').click({ clickCount: 4 })
  await expect(page.getByRole('main').getByRole('link', { name: /^(Ana|Bo|Cy|Dov|Eda)$/ })).toHaveText(['Ana'])
})

test.describe('on the desktop', () => {
  test.use({ edition: 'desktop' })

  test('closing the window asks about a half-built activity', async ({ app }) => {
    await openGame(app, new Game({ systems: ['custom'] }))
    const { page } = app
    await page.evaluate(() => void (location.hash = '/settings/activities'))
    await button(page, 'New activity').click()
    await fill(page, { Name: 'Brewing' })
    const close = () => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close(), undefined)
    expect(await app.answerMessage('Stay open', close)).toMatchObject({ message: 'Discard what you entered?' })
    await page.keyboard.press('Escape')
    await expect(dialog(page)).toContainText('Discard what you entered?')
    await send(page, 'Keep editing')
    await expect(field(dialog(page), 'Name')).toHaveValue('Brewing')
  })
})
