import { Game, GP } from '../support/campaign'
import { expect, test } from './harness'
import { button, dialog, fill, goTo, openGame, pass, row, section, send } from './support/gm'
import { open } from './support/guild'

function company() {
  const game = new Game({ systems: ['complexity'] })
  const guild = game.add('guilds', { type: 'guild.save', record: { name: 'The Company' }, openingCp: 175 * GP })
  const [brannoc, wren] = ['Brannoc', 'Wren'].map((name) => game.character(name))
  return { game, guild, brannoc, wren }
}

test('the profit table keeps the past through an edit, forgiving and undo @long', async ({ app }) => {
  const { page } = app
  const { game, guild, brannoc } = company()
  const wages = { name: 'Wages', kind: 'wages', cp: 7 * GP, every: { count: 1, unit: 'weeks' }, firstOn: 7 }
  game.run({ type: 'recurring.add', ...wages, from: [guild], to: [brannoc] })
  game.days(26 * 7)
  await openGame(app, game)
  await goTo(page, 'Business')
  const profit = (name) => row(section(page, 'Profit by crafter'), name)
  await expect(profit('Brannoc')).toContainText('−182 gp')

  await button(page, 'Edit Wages').click()
  await fill(page, { 'Paid to': 'Wren' })
  await send(page, 'Save')
  await button(row(section(page, 'Loans'), 'Wages'), 'Forgive').click()
  await send(page, 'Forgive')
  await expect(profit('Brannoc')).toContainText('−175 gp')
  await expect(profit('Wren')).toHaveCount(0)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(profit('Brannoc')).toContainText('−182 gp')
  await pass(page, 1, 'weeks')
  await expect(profit('Wren')).toContainText('−7 gp')
  await fill(page, { 'Profit over': 'Three months' }, page)
  await expect(profit('Brannoc')).toContainText('−91 gp')
})

test('a piece that is given away keeps its making, and its repairs show what they cost', async ({ app }) => {
  const { page } = app
  const { game, brannoc, wren } = company()
  const order = { item: 'Sword', priceCp: 15 * GP, kind: 'weapon', complexity: 'moderate', quantity: 3 }
  game.rig(game.queue(brannoc, order), 12, 12, 12)
  game.days(30)
  const id = game.add('items', { type: 'item.give', id: 'i1', quantity: 1, to: wren })
  game.run({ type: 'item.save', id, record: { name: 'Wren’s sword', broken: true } })
  game.run({ type: 'stock.set', account: wren, amount: 10 * GP })
  game.rig(game.queue(wren, { itemId: id }, { activity: 'complexity.repair' }), 1)
  await openGame(app, game)
  await button(page, 'Advance time').click()
  await fill(page, { 'How many': 10, Unit: 'days' })
  await send(page, 'Advance')
  await expect(dialog(page)).toContainText('1 gp spent')
  await button(dialog(page), 'Every roll').click()
  await expect(dialog(page)).toContainText('Wren −1 gp of materials')
  await send(page, 'Done')

  await open(page, 'Items', 'Wren’s sword')
  const history = section(page, 'History')
  await expect(row(history, 'Made Sword')).toHaveCount(3)
  await expect(row(history, 'Failed')).toHaveCount(1)
  await expect(row(history, '−1 gp of materials')).toHaveCount(1)
})
