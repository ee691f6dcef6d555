import { Table } from '../play/table'
import { expect, test } from './harness'
import { correctRoll, deliverCommission, takeCommission } from './support/business'
import { advance, button, dialog, fill, goTo, openGame, row, section, send } from './support/gm'
import { beginSession, markAway, today, typeRolls } from './support/play'

async function expectPurses(page, purses) {
  await goTo(page, 'Characters')
  for (const [name, purse] of Object.entries(purses))
    await expect(
      row(page, new RegExp(`^${name}`))
        .getByRole('cell')
        .last(),
    ).toHaveText(purse)
}

async function rollAndGoOn(page, rolls) {
  await typeRolls(page, { Ana: { Rolls: rolls } })
  await send(page, 'Continue')
  await send(page, 'Done')
}

test('three game sessions, with absences, table dice, a commission and a correction @long', async ({ app }) => {
  test.slow()
  const game = new Table({ systems: ['weekly'] })
  const ana = game.character('Ana', { gp: 100, rollsOwnDice: true })
  for (const name of ['Bo', 'Cy']) game.assist(game.character(name, { gp: 0 }), 100)
  game.queue(ana, { item: 'Longsword', kind: 'weapon', priceCp: 1500, dc: 15 }, { activity: 'weekly.craft' })
  game.practise(ana, 5)
  await openGame(app, game)
  let { page } = app

  await beginSession(page, { Title: 'The baron calls', 'Played on': '2026-03-06', Notes: 'Bo rides for the coast.' })
  await takeCommission(page, {
    'What is ordered': 'Longsword',
    'Their name': 'Baron Orsk',
    Price: '30 gp',
    Deposit: '10 gp',
    Project: 'Longsword',
  })
  await markAway(page, { Who: ['Bo'], 'Last day away': '4 March' })
  await advance(page, 1, 'weeks')
  await rollAndGoOn(page, '10')
  // The sword's materials cost 5 gp. An assistant earns 1 sp a day.
  await expectPurses(page, { Ana: '105 gp', Bo: '3 sp', Cy: '7 sp' })

  await app.restart()
  page = app.page
  await goTo(page, 'Guild hall')
  await expect(section(page, 'Latest session')).toContainText(
    /Session 1: The baron calls\s*6 March 2026\s*Bo rides for the coast.\s*Ana: Made Longsword/,
  )
  await beginSession(page, { Title: 'Without Cy', 'Played on': '2026-03-13' })
  await deliverCommission(page, 'Longsword')
  await button(page, 'Advance time').click()
  await fill(page, { 'How many': 2, 'Bank the days of': ['Cy'] })
  await send(page, 'Advance')
  await rollAndGoOn(page, '4 12')
  // A week of her trade pays half the check: 6 gp, and then 10 gp.
  await expectPurses(page, { Ana: '141 gp', Bo: '1 gp 7 sp', Cy: '7 sp' })

  await beginSession(page, { Title: 'Setting things right', 'Played on': '2026-03-20' })
  await button(section(page, 'Needs you'), 'Spend').click()
  await send(page, 'Spend')
  await send(page, 'Done')
  await correctRoll(page, 'Worked a week', 20)
  await expectPurses(page, { Ana: '145 gp', Bo: '1 gp 7 sp', Cy: '2 gp 1 sp' })

  await goTo(page, 'Ledger')
  await fill(page, { 'Character or guild': 'Ana' }, page)
  await expect(page.getByRole('table')).toContainText(
    /Session 3: Setting things right.*\+4 gp.*Session 2: Without Cy.*\+20 gp.*Session 1: The baron calls.*\+10 gp.*Before the first session.*Opening balance/,
  )
  await fill(page, { Session: 'Session 2' }, page)
  await expect(page.getByRole('table')).not.toContainText(/Session [13]/)

  await goTo(page, 'Sessions')
  await expect(row(page, 'Session 2')).toContainText('8 March 1492 to 22 March 1492')
  await page.getByRole('link', { name: 'Session 1' }).click()
  await button(page, 'Edit').click()
  await fill(page, { Number: 3 })
  await button(dialog(page), 'Save').click()
  await expect(dialog(page)).toContainText('There is already a session 3.')
  await send(page, 'Cancel')
  await button(page, 'View as of this session').click()
  await expect(today(page)).toContainText('8 March 1492')
  await expectPurses(page, { Ana: '105 gp', Bo: '3 sp', Cy: '7 sp' })
  await expect(button(page, 'Advance time')).toBeDisabled()
})
