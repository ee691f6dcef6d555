import { Table } from '../play/table'
import { expect, test } from './harness'
import { button, dialog, field, fill, goTo, openGame, pass, row, section, send, startProject } from './support/gm'
import { group, openCharacter, openSettings, today } from './support/play'

const saved = (page) => expect(page.getByText('Saved', { exact: true }).first()).toBeVisible()

test('the GM builds a calendar, and names a date that serves as a deadline @long', async ({ app }) => {
  const game = new Table()
  game.assist(game.character('Ana', { gp: 0 }), 100)
  game.days(5)
  await openGame(app, game)
  const { page } = app

  await openSettings(page, 'Calendar')
  const editor = section(page, 'The calendar')
  await fill(page, { 'Start from': 'Four seasons' }, editor)
  await button(editor, 'Add month').click()
  await fill(page, { Name: 'Lamp Night', Days: 1, 'Leap days': 1, 'Between months': true }, group(editor, 'Month 5'))
  for (const place of [5, 4, 3]) await button(group(editor, `Month ${place}`), 'Move up').click()
  await fill(page, { 'Rest day': true }, group(editor, 'Weekday 7'))
  await button(editor, 'Add leap rule').click()
  await button(editor, 'Add era').click()
  await fill(page, { Name: 'AF', 'From year': 700, 'Counts from 1': true }, group(editor, 'Era 1'))
  await fill(page, { 'Today’s day': 92, 'Today’s year': 713, 'Today’s weekday': 'Sixthday' }, editor)
  await button(editor, 'Save calendar').click()
  await expect(editor).toContainText('Spring has 91 days in 713.')
  await fill(page, { 'Today’s day': 91 }, editor)
  await expect(editor).toContainText('A year has 365 days, or 366 in a leap year.')
  await button(editor, 'Save calendar').click()
  await expect(today(page)).toHaveText('Sixthday, 91 Spring 14 AF')
  await pass(page, 1)
  await expect(today(page)).toHaveText('Lamp Night 14 AF')
  await pass(page, 1)
  await expect(today(page)).toHaveText('Lastday, 1 Summer 14 AF')
  await pass(page, 1)

  await button(page, 'Name a date').click()
  await fill(page, { Name: 'The Tourney', Date: '12 Summer', 'Every year': true })
  await send(page, 'Save')
  await startProject(page, { Item: 'Dagger', Deadline: 'the tourney' })
  await expect(await field(dialog(page), 'Deadline')).toHaveValue('12 Summer 14 AF')
  await send(page, 'Queue project')
  await goTo(page, 'Guild hall')
  await expect(section(page, 'Coming up')).toContainText(/The Tourney\s*in 10 days\s*Due: Dagger\s*in 10 days/)
  // Eight days have passed, and she rested on one.
  await expect(row(page, 'Ana')).toContainText('Ana7 sp')
  await goTo(page, 'Ledger')
  await expect(row(page, 'The campaign began')).toContainText('86 Spring 14 AF')
})

test('the campaign’s own coins are shown and typed everywhere, old entries too @long', async ({ app }) => {
  const game = new Table()
  game.character('Ana', { gp: 5 })
  await openGame(app, game)
  const { page } = app

  await openSettings(page, 'Coins')
  for (const place of [3, 1]) await button(group(page, `Coin ${place}`), 'Remove').click()
  await fill(page, { Name: 'crown', Symbol: 'cr', Worth: 240 }, group(page, 'Coin 1'))
  await fill(page, { Name: 'shilling', Symbol: 's', Worth: 12 }, group(page, 'Coin 2'))
  await fill(page, { Name: 'penny', Symbol: 'd', Worth: 2 }, group(page, 'Coin 3'))
  await button(page, 'Save coins').click()
  await expect(page.getByRole('alert').filter({ hasText: 'One coin must be worth 1' })).toBeVisible()
  await fill(page, { Worth: 1 }, group(page, 'Coin 3'))
  await button(page, 'Save coins').click()
  await saved(page)

  await openCharacter(page, 'Ana')
  await expect(row(page, 'Opening balance')).toContainText('+2 cr 1 s 8 d')
  await goTo(page, 'Characters')
  await button(page, 'Add a character').click()
  await fill(page, { Name: 'Bo', Purse: '1 crown 25s' })
  await send(page, 'Save')
  await expect(row(page, 'Bo')).toContainText('2 cr 5 s')
})

test('a draft order is hidden from players, and free until it is confirmed @long', async ({ app }) => {
  const game = new Table()
  game.character('Ana', { gp: 100 })
  await openGame(app, game)
  const { page } = app
  const watching = page.getByRole('switch', { name: 'Players can see my screen' })

  await startProject(page, { Item: 'Longsword', 'Keep as a draft': true })
  await send(page, 'Save draft')
  await button(page, 'Edit the draft of Longsword').click()
  await fill(page, { Item: 'Greatsword' })
  await send(page, 'Save draft')
  await pass(page, 7)
  await watching.click()
  for (const place of ['Projects', 'Ledger', 'Guild hall']) {
    await goTo(page, place)
    await expect(page.getByRole('heading', { name: place, exact: true })).toBeVisible()
    await expect(page.getByRole('main')).toContainText(place === 'Projects' ? 'Nothing is queued' : '100 gp')
    await expect(page.getByRole('main')).not.toContainText(/sword|draft/i)
  }
  await watching.click()
  await expect(section(page, 'Needs you')).toContainText('1 draft order waits')
  await page.getByRole('link', { name: 'Review' }).click()
  await button(page, 'Confirm Greatsword').click()
  await expect(section(page, 'Draft orders')).toHaveCount(0)
  await expect(section(page, 'Ana')).toContainText('Greatsword')
  await pass(page, 1)
  await goTo(page, 'Guild hall')
  await expect(row(page, 'Ana')).not.toContainText('100 gp')
})
