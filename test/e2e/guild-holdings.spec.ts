import { SWORD, Town } from '../guild/town'
import { expect, test } from './harness'
import {
  advance,
  button,
  dialog,
  figure,
  fill,
  goTo,
  openGame,
  pass,
  row,
  section,
  send,
  startProject,
} from './support/gm'
import { choose, open } from './support/guild'

test('a codex is copied, guarded, stolen, deciphered, lent and lost @long', async ({ app }) => {
  const { page } = app
  const town = new Town()
  const ana = town.smith('Ana', { rank: 'SJm' })
  town.smith('Bo', { rank: 'SJm' })
  town.smith('Cy')
  town.codex(ana, [{ item: 'Silver sword', quality: 'superior', difficulty: 5 }], 'Cinders')
  await openGame(app, town)
  const main = page.getByRole('main')
  const bosTarget = async (text) => {
    await startProject(page, { Crafter: 'Bo', Item: 'Silver sword', Aim: 'Superior' })
    await expect(figure(page, 'Target')).toContainText(text)
    await send(page, 'Cancel')
    await open(page, 'Codices', 'Cinders')
  }

  await open(page, 'Codices', 'Cinders')
  await button(page, 'Copy').click()
  await fill(page, { Owner: 'Cy', Source: 'Found in treasure' })
  await expect(dialog(page)).toContainText('Cy gains 2,500 XP')
  await send(page, 'Copy')
  await expect(page.getByRole('heading', { name: 'Copy of Cinders' })).toBeVisible()

  await open(page, 'Codices', 'Cinders')
  await choose(page, 'Protect', 'Encipher')
  await choose(page, 'Protect', 'Trap or curse')
  await fill(page, { Trap: 'Exploding runes', Curse: 'Rust' })
  await send(page, 'Save')
  await choose(page, 'Transfer', 'Mark as stolen')
  await button(dialog(page), 'Record theft').click()
  await expect(dialog(page)).toContainText('Choose one.')
  await fill(page, { Thief: 'Bo' })
  await send(page, 'Record theft')
  await expect(main).toContainText('Bo cannot read it')
  await expect(section(page, 'History')).toContainText('carries a trap: Exploding runes')
  await bosTarget('12')

  await choose(page, 'Protect', 'Decipher')
  await expect(dialog(page)).toContainText('Bo gains 500 XP')
  await send(page, 'Decipher')
  await bosTarget('17')

  await choose(page, 'Transfer', 'Return to its owner')
  await choose(page, 'Transfer', 'Lend')
  await fill(page, { Borrower: 'Cy' })
  await send(page, 'Lend')
  await expect(main).toContainText('Lent to Cy')
  await choose(page, 'Transfer', 'Mark as lost')
  await goTo(page, 'Codices')
  await expect(row(main, 'Ana')).toContainText('Lost')
})

test('a job waits for its ingredients, and draws on stock that was bought, foraged and found @long', async ({
  app,
}) => {
  const { page } = app
  const town = new Town()
  town.rules({ naturals: false })
  const ana = town.smith('Ana', { rank: 'SJm', points: 5 })
  town.codex(ana, [{ item: 'Silver sword' }], 'Cinders')
  await openGame(app, town)

  await open(page, 'Codices', 'Cinders')
  await choose(page, 'Actions for Silver sword', 'Edit')
  await button(dialog(page), 'Add ingredient').click()
  await fill(page, { Ingredient: 'Hilt' })
  await button(dialog(page), 'Add tool').click()
  await fill(page, { Tool: 'Crucible' })
  await send(page, 'Save')
  await choose(page, 'Actions for Silver sword', 'Craft it')
  await expect(dialog(page)).toContainText('Waits for the recipe’s tools: Crucible')
  await send(page, 'Queue project')

  await open(page, 'Characters', 'Ana')
  const stock = section(page, 'Stock')
  await button(stock, 'Add stock').click()
  await fill(page, {
    Goods: 'A named ingredient',
    Ingredient: 'Crucible',
    'How many': 1,
    'Price for all of it': '5 gp',
  })
  await send(page, 'Add stock')
  await expect(section(page, 'Queue')).toContainText('Waits for 1 Hilt')
  await button(stock, 'Search treasure').click()
  await fill(page, { 'Value of the treasure': '100 gp', 'Components (d100)': 10 })
  await send(page, 'Enter the roll')
  await send(page, 'Done')
  await button(stock, 'Forage').click()
  await fill(page, { 'Value of a find': '150 sp' })
  await send(page, 'Queue project')
  await pass(page, 1)
  await expect(row(stock, 'Raw materials')).toContainText('25 gp')

  await button(section(page, 'Queue'), 'New project').click()
  await fill(page, { Item: 'Hilt', Price: '10 gp' })
  await send(page, 'Queue project')
  await pass(page, 3)
  await expect(page.getByRole('link', { name: 'Silver sword', exact: true }).first()).toBeVisible()
  await expect(stock).not.toContainText('Raw materials')
  await expect(stock).toContainText('Crucible')
  // 44 gp of materials, 25 of them from stock, and the crucible.
  await expect(section(page, 'Purse')).toContainText('19,976 gp')
})

test('members come and go, a cap stops training, and an NPC grows with the years @long', async ({ app }) => {
  const { page } = app
  const town = new Town()
  town.rules({ naturals: false })
  town.smith('Hesper', { rank: 'CM', choices: 4 }, { kind: 'npc', abilities: { int: 20 } })
  town.smith('Ana', { rank: 'Jm' }, { guild: null })
  await openGame(app, town)
  const roster = section(page, 'Roster')

  await open(page, 'Guilds', 'Hammermen')
  await button(page, 'Guild master').click()
  await fill(page, { 'Held by': 'Hesper' })
  await send(page, 'Save')
  await button(page, 'Add member').click()
  await fill(page, { Character: 'Ana', 'As an outsider': true })
  await send(page, 'Join')
  await expect(row(roster, 'Outsider')).toContainText('Ready for senior journeyman')
  await expect(page.getByRole('main')).toContainText('led by Hesper')
  await button(page, 'Train under Hesper: 80%').click()
  await button(dialog(page), 'More options').click()
  await fill(page, { 'Spending cap': '1000 gp' })
  await expect(dialog(page)).toContainText('Stopped at its spending cap of 1,000 gp')
  await send(page, 'Cancel')
  await button(row(roster, 'Craft master'), 'Leave').click()
  await fill(page, { 'Their rank is no longer recognised': true })
  await send(page, 'Leave')
  await expect(roster).toContainText('Train under an unlisted craft master: 80%')

  await goTo(page, 'Guilds')
  await button(page, 'Add a guild').click()
  await fill(page, { Name: 'The Groats', Kind: 'Family' })
  await send(page, 'Save')
  await open(page, 'Characters', 'Hesper')
  await expect(section(page, 'Career')).toContainText('Not recognised')
  await button(page, 'Join a guild').click()
  await fill(page, { 'Guild or family': 'The Groats', 'Their rank is recognised': true })
  await send(page, 'Join')
  await advance(page, 5, 'years')
  await expect(dialog(page)).toContainText('Hesper gains 1 point of skill')
  await send(page, 'Done')
  await expect(section(page, 'Career').getByRole('heading', { level: 3 })).toHaveText(
    'Weaponsmithing 25 · Craft master',
  )
})

test('a sword is rated as it is made, breaks, and is repaired', async ({ app }) => {
  const { page } = app
  const town = new Town(['guild', 'rating'])
  town.rules({ naturals: false })
  const ana = town.smith('Ana', { points: 5 })
  town.job(ana, 'craft', { ...SWORD, item: 'Adamantine sword' })
  await openGame(app, town)
  const main = page.getByRole('main')

  await pass(page, 5)
  await open(page, 'Items', 'Adamantine sword')
  await expect(main).toContainText('Rating 130')
  await page.getByRole('button', { name: 'Make a break check' }).click()
  await fill(page, { 'Modifier for the situation': -50, 'Break check (d100)': 81 })
  await expect(figure(page, 'Chance to survive')).toHaveText('80%')
  await send(page, 'Enter the roll')
  await expect(dialog(page)).toContainText('Adamantine sword breaks')
  await send(page, 'Done')
  await page.getByRole('button', { name: 'Repair an item' }).first().click()
  await expect(figure(page, 'Time')).toHaveText('1 day')
  await expect(figure(page, 'Materials')).toHaveText('10 gp')
  await send(page, 'Queue project')
  await pass(page, 1)
  await expect(section(page, 'History')).toContainText('Adamantine sword is whole again')
  await expect(page.getByRole('button', { name: 'Make a break check' })).toBeEnabled()
})
