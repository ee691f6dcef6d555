import { Game } from '../support/campaign'
import { expect, test } from './harness'
import {
  addCharacter,
  advance,
  button,
  dialog,
  field,
  figure,
  fill,
  goTo,
  newCampaign,
  openGame,
  pass,
  queueProject,
  row,
  section,
  send,
  startProject,
} from './support/gm'

async function visit(page, list, name) {
  await goTo(page, list)
  await page.getByRole('link', { name, exact: true }).first().click()
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible()
}
const balance = (page) => page.getByTestId('balance')

test('people, places and purses @long', async ({ app }) => {
  const { page } = app
  await newCampaign(page, 'First')
  await button(page, 'Add a character').click()
  await fill(page, { Level: 'three', Purse: '12 beans' })
  await button(dialog(page), 'Save').click()
  await expect(dialog(page)).toContainText('Enter a whole number.')
  await expect(dialog(page)).toContainText('“beans” is not a coin')
  await fill(page, { Level: 3, Purse: '5 pp' })
  await button(dialog(page), 'Save').click()
  await expect(dialog(page).getByLabel('Name', { exact: true })).toHaveAccessibleDescription('Give it a name.')
  await fill(page, { Name: '<b>Ana</b>' })
  await send(page, 'Save')
  await addCharacter(page, { Name: 'Bo', Kind: 'NPC' })

  await goTo(page, 'Guilds')
  await button(page, 'Add a guild').first().click()
  await fill(page, { Name: 'Hammers', Treasury: '100' })
  await send(page, 'Save')
  await goTo(page, 'Workshops')
  await button(page, 'Add a workshop').first().click()
  await fill(page, {
    Name: 'Still',
    Owner: 'Hammers',
    Value: '400 gp',
    Tools: 'Masterwork',
    'Has an alchemist’s laboratory': true,
  })
  await send(page, 'Save')
  await expect(row(page, 'Still')).toContainText('Masterwork tools · Laboratory')

  await visit(page, 'Characters', '<b>Ana</b>')
  await button(page, 'Pay').click()
  await fill(page, { Amount: '51 gp', Note: 'A mule' })
  await button(dialog(page), 'Move').click()
  await expect(dialog(page).getByLabel('Amount')).toHaveAccessibleDescription('<b>Ana</b> can spend only 50 gp.')
  await fill(page, { Amount: '12' })
  await button(dialog(page), 'Move').dblclick()
  await expect(balance(page)).toHaveText('38 gp')
  await button(page, 'Set to').click()
  await fill(page, { 'Amount on the sheet': '41gp 5sp' })
  await send(page, 'Set')
  await expect(row(page, 'Set to the figure')).toContainText('+3 gp 5 sp')
  await expect(row(page, 'A mule')).toHaveCount(1)

  await button(page, 'Edit').click()
  await fill(page, { Name: 'Ana', 'Kept by the player': true })
  await send(page, 'Save')
  await expect(section(page, 'Purse')).toContainText('Kept on the player’s sheet')
  await button(page, 'Add an item').click()
  await fill(page, { Name: 'Old sword', Value: '15 gp' })
  await send(page, 'Save')
  await expect(row(section(page, 'Items'), 'Old sword')).toContainText('15 gp')
  await expect(balance(page)).toHaveText('41 gp 5 sp')

  await visit(page, 'Characters', 'Bo')
  await button(page, 'Archive').click()
  await goTo(page, 'Characters')
  await expect(row(page, 'Ana')).toBeVisible()
  await expect(row(page, 'Bo')).toHaveCount(0)

  await page.getByRole('link', { name: 'Guildwright' }).click()
  await newCampaign(page, 'Second', ['Weekly progress'])
  await expect(page.getByText('The hall is quiet')).toBeVisible()
  await page.getByRole('link', { name: 'Guildwright' }).click()
  await page.getByRole('button', { name: /^First/ }).click()
  await expect(section(page, 'Crafters')).toContainText('Ana')
})

test('a queue is shared, reordered, paused, reassigned and cancelled @long', async ({ app }) => {
  const { page } = app
  const game = new Game()
  game.character('Ana', { gp: 100 })
  game.character('Bo', { bonus: 12 })
  game.run({ type: 'guild.save', record: { name: 'Hammers' }, openingCp: 40_000 })
  await openGame(app, game)

  await queueProject(page, { Crafter: 'Ana', Item: 'Full plate', 'Take 10': true, 'Made for': 'Bo' })
  await queueProject(page, {
    Crafter: 'Ana',
    Item: 'Weather vane',
    Price: '3 gp',
    Complexity: 'Very simple',
    'Take 10': true,
  })
  await advance(page, 2)
  await expect(dialog(page)).toContainText('Waits for 500 gp from Ana')
  await expect(dialog(page)).toContainText('Made Weather vane')
  await send(page, 'Done')
  await goTo(page, 'Guild hall')
  await expect(section(page, 'Needs you')).toContainText('waits for 500 gp from Ana')

  await goTo(page, 'Projects')
  await button(page, 'Edit Full plate').click()
  await field(dialog(page), 'Paid by')
  await button(dialog(page), 'Split among several').click()
  await fill(page, { 'Paid by': ['Hammers'], 'Shares of Ana': 1, 'Shares of Hammers': 9 })
  await expect(section(page, 'Quote')).toContainText('Waits for 450 gp from Hammers')
  await fill(page, { 'Paid by': ['Bo'], 'Shares of Hammers': 8 })
  await send(page, 'Save')
  await queueProject(page, { Crafter: 'Ana', Item: 'Longsword', 'Take 10': true })
  await pass(page, 2)
  await button(page, 'Move Longsword up').click()
  await expect(section(page, 'Ana').getByRole('listitem').first()).toContainText('Longsword')
  await pass(page, 1)
  const plate = page.getByRole('listitem').filter({ hasText: 'Full plate' })
  await expect(plate).toContainText('2 days of 1 week')

  await button(page, 'Pause Longsword').dblclick()
  await expect(section(page, 'Ana')).toContainText('Paused')
  await button(page, 'Edit Full plate').click()
  await fill(page, { Crafter: 'Bo' })
  await expect(dialog(page)).toContainText('2 days of work and its sealed dice')
  await expect(figure(page, 'Check')).toHaveText('22, taking 10')
  await send(page, 'Save')
  await button(page, 'Cancel Longsword').click()
  await expect(dialog(page)).toContainText('5 gp of unused materials go to the payers’ stock')
  await send(page, 'Cancel the project')
  await expect(row(page, 'Longsword')).toContainText('Cancelled')

  await button(page, 'Advance time').click()
  await dialog(page).getByRole('radio', { name: 'To a date' }).click()
  await fill(page, { Date: '31 February' })
  await expect(dialog(page)).toContainText('February has 29 days in 1492.')
  await fill(page, { Date: '11 March' })
  await send(page, 'Advance')
  await send(page, 'Done')
  await goTo(page, 'Items')
  await expect(row(page, 'Full plate').getByRole('cell')).toContainText([
    'Full plate',
    'Bo',
    'Bo',
    '10 March 1492',
    '500 gp',
    '1,500 gp',
  ])

  await goTo(page, 'Ledger')
  await fill(page, { Project: 'Full plate', Kind: 'Money' }, page)
  await expect(row(page, 'Materials')).toHaveCount(1)
  await expect(row(page, 'Materials')).toContainText('−400 gp')
  await fill(page, { From: '4 March' }, page)
  await expect(page.getByText('No entries.')).toBeVisible()
})

test('half-done work is moved in, and undo and redo outlive a restart @long', async ({ app }) => {
  const game = new Game({ systems: ['weekly'] })
  game.character('Ana', { bonus: 9 })
  await openGame(app, game)
  let { page } = app

  await startProject(page, { Item: 'Full plate', 'Take 10': true, Haste: true })
  await expect(section(page, 'Quote')).toContainText('working without haste')
  await fill(page, { Haste: false, 'Already under way': true, 'Progress so far': '15,000' })
  await button(dialog(page), 'Enter project').click()
  await expect(dialog(page)).toContainText('Progress must be under 15,000 sp')
  await fill(page, { 'Progress so far': '14,700', 'Already paid': '750 gp' })
  await send(page, 'Enter project')
  await expect(section(page, 'Ana')).toContainText('14,700 sp of 15,000 sp')
  await pass(page, 1, 'weeks')
  await expect(row(page, 'Full plate')).toContainText('750 gp')

  await app.restart()
  page = app.page
  await expect(page.getByTestId('today')).toContainText('8 March 1492')
  await page.keyboard.press('Control+z')
  await expect(page.getByTestId('today')).toContainText('1 March 1492')
  await goTo(page, 'Ledger')
  await expect(row(page, 'Entered as under way')).toBeVisible()
  await expect(row(page, 'Made Full plate')).toHaveCount(0)
  await page.getByRole('switch', { name: 'Show undone work' }).click()
  await expect(row(page, 'Made Full plate')).toBeVisible()

  await app.restart()
  page = app.page
  await button(page, 'Redo').click()
  await visit(page, 'Characters', 'Ana')
  await expect(section(page, 'Items')).toContainText('Full plate')
  await expect(balance(page)).toHaveText('2,000 gp')
})
