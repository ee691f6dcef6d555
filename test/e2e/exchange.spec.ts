import { readFileSync, writeFileSync } from 'node:fs'
import { fileTextOf } from '@shared/exchange/campaign-file'
import { Game } from '../support/campaign'
import { expect, test } from './harness'
import { button, dialog, fill, goTo, newCampaign, openGame, pass, row, section, send } from './support/gm'
import { workbookOf } from '../support/workbook'
import { dropFile } from './support/imports'

async function openExchange(page) {
  await goTo(page, 'Settings')
  await page.getByRole('link', { name: 'Import and export' }).click()
}

async function paste(page, lines) {
  await openExchange(page)
  await button(page, 'Paste from a spreadsheet').click()
  await fill(page, { Cells: lines.map((cells) => cells.join('\t')).join('\n') })
}

const PRICES =
  'Harbour prices\nGoods;Kind;Here;Inland\nSky anchor;Gear;1,200 gp;900 gp\nRivets;Gear;2 sp (for 50);1 sp\nKraken ink;Gear;ask;1 gp\n'
const CALENDAR = {
  calendar: {
    name: 'Tides',
    currentDate: { year: 40, month: 0, day: 2 },
    months: [{ name: 'Ebb', numberOfDays: 40 }],
    weekdays: [{ name: 'Netday' }, { name: 'Saltday' }],
  },
}

test('a GM moves in: prices, characters, projects and a calendar @long', async ({ app }) => {
  const { page } = app
  await dropFile(page, 'prices.csv', PRICES)
  await expect(page.getByText('Open the campaign that it should go into first.').first()).toBeVisible()
  await dropFile(page, 'ours.guildwright', await fileTextOf(new Game()))
  await expect(page.getByRole('heading', { name: 'Guild hall' })).toBeVisible()

  await dropFile(page, 'prices.csv', PRICES)
  await expect(dialog(page).getByRole('alert')).toContainText('Which is the price: “Here” or “Inland”?')
  await fill(page, { Here: /^Price$/ })
  await expect(row(dialog(page), 'Rivets')).toContainText('2 sp for 50')
  await expect(row(dialog(page), 'Kraken ink')).toContainText('“ask” cannot be read')
  await send(page, 'Import')

  await paste(page, [
    ['Name', 'Level', 'Purse', 'Craft bonus'],
    ['Łucja', '5', '1,500 gp', '+40'],
  ])
  await expect(row(dialog(page), 'Łucja')).toContainText('Craft +40')
  await send(page, 'Import')

  const projects = [
    ['Crafter', 'Item', 'Paid', 'Hours worked'],
    ['Łucja', 'Sky anchor', '400 gp', '2'],
    ['Nobody', 'Rivets', '', ''],
  ]
  await paste(page, projects)
  await expect(row(dialog(page), 'Rivets')).toContainText('No character is called “Nobody”')
  await send(page, 'Import')
  await pass(page, 14)
  await goTo(page, 'Items')
  await expect(row(page, 'Sky anchor')).toContainText('1,200 gp')
  await goTo(page, 'Characters')
  await expect(row(page, 'Łucja')).toContainText('1,500 gp')
  await paste(page, projects)
  await expect(row(dialog(page), 'Sky anchor')).toContainText('Unchanged')
  await send(page, 'Cancel')

  await dropFile(page, 'tides.json', JSON.stringify(CALENDAR))
  await send(page, 'Import')
  await expect(page.getByText('3 Ebb 40').first()).toBeVisible()
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(page.getByText('15 March 1492').first()).toBeVisible()
})

test.describe('on the desktop', () => {
  test.use({ edition: 'desktop' })

  test('files go out with no secret that was not asked for, and come in elsewhere @long', async ({ app }) => {
    const game = new Game({ systems: ['weekly', 'guild'] })
    const owner = game.character('=Mira')
    const record = { name: 'Red Book', owner, recipes: [{ item: 'Lamp' }] }
    game.run({
      type: 'codex.ward',
      id: game.add('codices', { type: 'codex.save', record }),
      trap: 'Needle',
      curse: '',
    })
    game.run({ type: 'campaign.setHouseRules', system: 'weekly', rules: { hasteDc: 5 } })
    await openGame(app, game)
    let { page } = app
    const saved = (scope, name) => app.savedFile(() => button(scope, name).click())
    const text = async (scope, name) => readFileSync(await saved(scope, name), 'utf8')
    await openExchange(page)
    expect(await text(page, 'Ledger')).toMatch(/Needle[^]*"'=Mira",2000,2000/)
    const forPlayers = await text(page, 'Ledger for players')
    expect(await text(page, 'Catalog')).toContain('"Full plate",1500,1,"Armour"')
    const rules = await saved(page, 'My house rules')
    await button(page, 'A codex').click()
    await fill(page, { 'Include my secrets': true })
    const codex = await saved(dialog(page), 'Save')

    await page.getByRole('switch', { name: 'Players can see my screen' }).click()
    await expect(section(page, 'Export to a spreadsheet')).toContainText('only what the players may see')
    expect(forPlayers).not.toContain('Needle')
    expect(await text(page, 'Ledger')).toBe(forPlayers)
    await button(page, 'A codex').click()
    expect(await text(dialog(page), 'Save')).not.toContain('Needle')

    await app.freshProfile()
    await openGame(app, new Game({ systems: ['weekly', 'guild'] }))
    page = app.page
    await openExchange(page)
    const choose = (path) => app.chooseFile(path, () => button(page, 'Choose a file').click())
    for (const [path, name] of [
      [rules, '10 → 5'],
      [codex, 'It has secrets'],
    ]) {
      await choose(path)
      await expect(row(dialog(page), name)).toBeVisible()
      await send(page, 'Import')
    }
    const newer = test.info().outputPath('newer.json')
    writeFileSync(newer, readFileSync(codex, 'utf8').replace('"version": 2', '"version": 99'))
    await choose(newer)
    await expect(dialog(page).getByRole('alert')).toContainText('newer Guildwright')
    await send(page, 'Cancel')
    await goTo(page, 'Codices')
    await page.getByRole('link', { name: 'Red Book' }).click()
    await expect(page.getByRole('main')).toContainText('Needle')
  })
})

test('a pasted roster brings in a guild, with its members’ crafts and ranks', async ({ app }) => {
  const { page } = app
  await newCampaign(page, 'Iron Year', ['Guild craft'])
  await paste(page, [
    ['Name', 'Int', 'Craft', 'Rank', 'Guild'],
    ['Aldric', '16', 'Weaponsmithing', 'Master', 'Iron Guild'],
    ['Lys', '11', 'Leatherworking', 'Apprentice', 'Iron Guild'],
  ])
  await expect(row(dialog(page), 'Aldric')).toContainText('Iron Guild is added as a new guild')
  await send(page, 'Import')
  await goTo(page, 'Guilds')
  await page.getByRole('main').getByRole('link', { name: 'Iron Guild' }).click()
  await expect(row(page, 'Weaponsmithing 16')).toContainText(/Aldric.*Master/)
  await expect(row(page, 'Leatherworking 11')).toContainText(/Lys.*Apprentice/)
})

test('a GM picks a workbook’s sheet, answers what is unclear, and takes only some rows @long', async ({ app }) => {
  const { page } = app
  const game = new Game()
  game.character('The Anvil')
  await openGame(app, game)
  const workbook = await workbookOf({
    Cover: [['Our lists']],
    Wares: [
      ['Item', 'Cost'],
      ['Longsword', { value: 180, format: '0 "sp"' }],
      ['Sky anchor', 9],
    ],
    Party: [
      ['Name', 'Gold'],
      ['Odda', 40],
    ],
  })
  await dropFile(page, 'lists.xlsx', [...workbook])
  await expect(row(dialog(page), 'Longsword')).toContainText('Price: 15 gp → 18 gp')
  await dialog(page).getByRole('checkbox', { name: 'Import Sky anchor' }).click()
  await send(page, 'Import')

  await dropFile(page, 'lists.xlsx', [...workbook])
  await expect(row(dialog(page), 'Longsword')).toContainText('Unchanged')
  await expect(row(dialog(page), 'Sky anchor')).toContainText('New')
  await fill(page, { Sheet: 'Party' })
  await expect(dialog(page).getByRole('alert')).toContainText('prices or characters?')
  await fill(page, { 'These rows are': 'Characters', 'Who Odda is': 'The same as The Anvil' })
  await expect(row(dialog(page), 'Odda')).toContainText('Purse: 2,000 gp → 40 gp')
  await send(page, 'Import')
  await goTo(page, 'Characters')
  await expect(row(page, 'The Anvil')).toContainText('40 gp')
})
