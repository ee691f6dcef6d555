import { Table } from '../play/table'
import { expect, test } from './harness'
import { advance, button, dialog, fill, goTo, openGame, pass, row, section, send } from './support/gm'
import { group, markAway, openCharacter, today, typeRolls } from './support/play'

const bench = (page, name) => row(section(page, 'Crafters'), new RegExp(`^${name}`))

test('absence, short hours and banked days each keep a character’s own time @long', async ({ app }) => {
  const game = new Table()
  for (const name of ['Ana', 'Bo', 'Cy', 'Dov', 'Eda']) game.assist(game.character(name, { gp: 0 }), 100)
  await openGame(app, game)
  const { page } = app

  await markAway(page, { Who: ['Ana', 'Bo'], 'Last day away': '10 March' })
  await markAway(page, { Who: ['Bo'], 'First day away': '13 March' })
  await expect(bench(page, 'Ana')).toContainText('Away until 10 March 1492')
  await openCharacter(page, 'Cy')
  await button(page, 'Edit').click()
  await button(dialog(page), 'Hours, dice and notes').click()
  await fill(page, { 'Hours of work a day': 4 })
  await send(page, 'Save')

  await goTo(page, 'Guild hall')
  await button(page, 'Advance time').click()
  await fill(page, { 'How many': 2, 'Bank the days of': ['Dov'] })
  await send(page, 'Advance')
  await expect(section(dialog(page), 'Dov')).toContainText('Banked 14 days')
  await send(page, 'Done')
  // An assistant earns 1 sp a day.
  const purses = { Ana: '4 sp', Bo: '2 sp', Cy: '7 sp', Dov: '0 gp', Eda: '1 gp 4 sp' }
  for (const [name, purse] of Object.entries(purses)) await expect(bench(page, name)).toContainText(name + purse)

  const needs = section(page, 'Needs you')
  await expect(needs).toContainText('Bo is away until further notice')
  await button(needs, 'Back today').click()
  await button(needs, 'Spend').click()
  await fill(page, { Days: 15 })
  await button(dialog(page), 'Spend').click()
  await expect(dialog(page)).toContainText('Dov has 14 banked days.')
  await fill(page, { Days: 9 })
  await send(page, 'Spend')
  await expect(dialog(page)).toContainText('Worked 9 banked days, with 5 now in the bank')
  await send(page, 'Done')
  await expect(today(page)).toContainText('15 March 1492')
  await expect(bench(page, 'Dov')).toContainText('Dov9 sp')
  await expect(bench(page, 'Eda')).toContainText('Eda1 gp 4 sp')
  await expect(bench(page, 'Bo')).not.toContainText('Away')

  await goTo(page, 'Characters')
  await button(page, 'Grant days').click()
  await button(dialog(page), 'The whole party').click()
  await send(page, 'Grant')
  await openCharacter(page, 'Dov')
  await expect(section(page, 'Time')).toContainText('12 days in the bank')
})

test('jobs wait for a station in the GM’s order, and a helper does nothing else', async ({ app }) => {
  const game = new Table()
  const [ana, bo, cy] = ['Ana', 'Bo', 'Cy'].map((name) => game.character(name, { gp: 0 }))
  const workshop = game.workshop('Forge', 1)
  game.practise(ana, 1, { helpers: [cy] }, { workshop })
  game.assist(bo, 9, { workshop })
  game.assist(cy, 20)
  await openGame(app, game)
  const { page } = app

  await pass(page, 2)
  await expect(bench(page, 'Bo')).toContainText('Waits for a free station at Forge')
  await expect(bench(page, 'Cy')).toContainText(/Cy0 gp.*Helps Ana: /)
  await goTo(page, 'Workshops')
  await page.getByRole('link', { name: 'Forge' }).click()
  await button(page, 'Move Work as an assistant (9 days) up').click()
  await pass(page, 3)
  await goTo(page, 'Guild hall')
  await expect(bench(page, 'Ana')).toContainText(/Waits for a free station at Forge.*2 days of 1 week/)
  await expect(bench(page, 'Bo')).toContainText('Bo3 sp')
  await expect(bench(page, 'Cy')).toContainText('Cy3 sp')
})

test('the grid takes everyone’s dice, outlives a restart, and offers them again after an undo @long', async ({
  app,
}) => {
  const game = new Table()
  for (const name of ['Ana', 'Bo', 'Cy', 'Dov']) game.practise(game.character(name, { gp: 0, rollsOwnDice: true }), 9)
  await openGame(app, game)
  await advance(app.page, 3, 'weeks')
  await expect(dialog(app.page)).toContainText('Time has stopped on 7 March 1492')
  await app.restart()
  const { page } = app
  await button(page, 'Enter rolls').click()

  await expect(group(dialog(page), 'Ana: Craft check').getByLabel('Rolls')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(group(dialog(page), 'Bo: Craft check').getByLabel('Rolls')).toBeFocused()
  await typeRolls(page, {
    Ana: { Rolls: '2 21', Reroll: 12, 'One-off modifier': '+4' },
    Bo: { 'Entered as': 'The total', Rolls: '20, 10' },
    Cy: { 'Entered as': 'Take 10' },
  })
  await button(dialog(page), 'Roll for the rest').click()
  await button(dialog(page), 'Continue').click()
  await expect(group(dialog(page), 'Ana: Craft check')).toContainText('A d20 shows 1 to 20.')
  await typeRolls(page, { Ana: { Rolls: '2 6 20' } })
  await send(page, 'Continue')
  await expect(dialog(page)).toContainText('Time has stopped on 21 March 1492')
  await expect(dialog(page).getByLabel('Rolls', { exact: true })).toHaveCount(1)
  await typeRolls(page, { Bo: { Rolls: 28 } })
  await send(page, 'Continue')

  // A week pays half the check in gold: (24 + 14 + 28) / 2, (20 + 10 + 28) / 2 and three times 18 / 2.
  async function expectPurses() {
    for (const [name, gp] of Object.entries({ Ana: 33, Bo: 29, Cy: 27 }))
      await expect(section(dialog(page), name)).toContainText(`Purse: ${gp} gp`)
    await expect(section(dialog(page), 'Dov')).toContainText('3 attempts')
  }
  await expectPurses()
  await send(page, 'Undo all this')
  await expect(today(page)).toContainText('7 March 1492')
  await button(page, 'Undo').click()
  await expect(today(page)).toHaveText(/, 1 March 1492$/)

  await advance(page, 3, 'weeks')
  await expect(group(dialog(page), 'Ana: Craft check').getByLabel('Rolls')).toHaveValue('2 6 20')
  await expect(group(dialog(page), 'Bo: Craft check').getByLabel('Rolls')).toHaveValue('20 10 28')
  await typeRolls(page, { Cy: { 'Entered as': 'Take 10' }, Dov: { 'Entered as': 'Roll for me' } })
  await send(page, 'Continue')
  await expectPurses()
  await send(page, 'Done')

  await openCharacter(page, 'Ana')
  await section(page, 'History').getByRole('button', { name: 'Worked a week' }).last().click()
  await expect(page.getByRole('list', { name: 'Dice' })).toContainText(
    '12 Craft check, d20, rolled at the table, a reroll of 2',
  )
})
