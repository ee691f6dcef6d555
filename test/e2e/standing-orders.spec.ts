import { partyOf } from '../orders/table'
import { Game, GP } from '../support/campaign'
import { expect, test } from './harness'
import { advance, button, dialog, fill, goTo, newCampaign, openGame, row, section, send } from './support/gm'

const CRAFTS = ['Weaponsmithing', 'Armouring', 'Bowmaking']
const RANKS = ['Journeyman', 'Master', 'Apprentice', 'Journeyman']
const ROSTER = [
  ['Name', 'PC or NPC', 'Level', 'Int', 'Craft', 'Rank', 'Guild'],
  ...Array.from({ length: 12 }, (_, n) => [
    `Smith ${n + 1}`,
    'NPC',
    5,
    12 + (n % 5),
    CRAFTS[n % 3],
    RANKS[n % 4],
    'Iron Guild',
  ]),
]

test('a guild goes from a pasted roster through a solvent year in under 20 clicks @long', async ({ app }) => {
  const { page } = app
  await newCampaign(page, 'Iron Year', ['Guild craft'])
  await page.evaluate(() => {
    window.clicks = 0
    addEventListener('pointerdown', () => window.clicks++, true)
  })

  await goTo(page, 'Characters')
  await button(page, 'Import').click()
  await page.getByRole('menuitem', { name: 'Paste from a spreadsheet' }).click()
  await fill(page, { Cells: ROSTER.map((cells) => cells.join('\t')).join('\n') })
  await send(page, 'Import')

  await goTo(page, 'Guilds')
  await page.getByRole('main').getByRole('link', { name: 'Iron Guild' }).click()
  await button(page, 'Receive').click()
  await fill(page, { Amount: '5,000 gp' })
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('balance')).toHaveText('5,000 gp')

  await button(page, 'Dues and wages').click()
  await fill(page, { 'Wages, unranked': '5 gp', 'Wages, journeyman': '15 gp', 'Wages, master': '30 gp' })
  await page.keyboard.press('Enter')
  await expect(section(page, 'Roster')).toContainText('wages cost 195 gp, every month')

  await button(page, 'Give a standing order').click()
  await expect(dialog(page).getByLabel('Crafters', { exact: true })).toContainText('Smith 12')
  await send(page, 'Give the order')
  await expect(section(page, 'Standing orders')).toContainText('Make whatever pays best')

  await advance(page, 1, 'years')
  await expect(dialog(page)).toContainText('What happened')
  await send(page, 'Done')
  const gold = Number.parseInt((await page.getByTestId('balance').innerText()).replaceAll(',', ''))
  expect(gold).toBeGreaterThan(5000)
  expect(await page.evaluate('clicks')).toBeLessThan(20)

  await goTo(page, 'Year in review')
  await expect(row(section(page, 'Income and costs'), 'Wages')).toContainText('2,340 gp')
})

test('the ranking has magic items, and one of several that pay alike becomes a standing order @long', async ({
  app,
}) => {
  const { page } = app
  await openGame(app, partyOf('5e', { systems: ['srd52'], size: 1 }).game)
  await goTo(page, 'Standing orders')
  const scrolls = row(section(page, 'What should we make?'), 'Scroll of').first()
  await scrolls.getByLabel('Items that pay as').click()
  const second = page.getByRole('option').nth(1)
  const name = await second.innerText()
  await second.click()
  await button(scrolls, `Keep making ${name}`).click()
  await expect(page.getByRole('main')).toContainText(`Keep making: ${name}`)
})

test('a stock is kept, a market is described, and time stops when the treasury runs dry', async ({ app }) => {
  const { page } = app
  const game = new Game({ systems: ['complexity'] })
  const guild = game.add('guilds', { type: 'guild.save', record: { name: 'Tinsmiths' }, openingCp: 100 * GP })
  const smiths = ['Ana', 'Bo'].map((name) => game.character(name, { kind: 'npc', gp: 0 }))
  const weekly = { every: { count: 1, unit: 'weeks' }, firstOn: 7 }
  game.run({ type: 'recurring.add', name: 'Wages', kind: 'wages', from: [guild], to: smiths, cp: 20 * GP, ...weekly })
  await openGame(app, game)

  await goTo(page, 'Standing orders')
  await expect(row(section(page, 'What should we make?'), 'Keep making').first()).toBeVisible()
  await button(page, 'Give a standing order').click()
  await dialog(page).getByRole('radio', { name: 'Keep a number in stock' }).click()
  await fill(page, { 'What to make or do': 'daggers', 'How many to keep': 6 })
  await send(page, 'Give the order')
  await expect(section(page, 'Orders')).toContainText('Keep 6 in stock: Dagger')

  await button(page, 'Change the policy of Tinsmiths').click()
  await button(dialog(page), 'Describe a market').click()
  await button(dialog(page), 'A hamlet').click()
  await send(page, 'Save')
  await send(page, 'Save')
  await expect(section(page, 'Selling and upkeep')).toContainText('Sells goods to A hamlet')

  await advance(page, 10, 'weeks')
  await expect(dialog(page)).toContainText('Time stopped on 22 March 1492')
  await expect(dialog(page)).toContainText('Tinsmiths could not pay Wages.')
  await button(dialog(page), 'Sell stock').click()
  await expect(dialog(page)).toContainText('Dagger')
  await send(page, 'Cancel')
  await send(page, 'Continue to 10 May 1492')
  await send(page, 'Done')
  await goTo(page, 'Guild hall')
  await expect(section(page, 'Needs you')).toContainText('in arrears, on 2 charges')
})
