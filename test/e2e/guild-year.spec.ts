import { SWORD, Town } from '../guild/town'
import { GP } from '../support/campaign'
import { expect, test } from './harness'
import { advance, button, dialog, fill, goTo, openGame, row, section, send } from './support/gm'
import { today } from './support/play'

test('a guild pays by rank, trains, answers a client and reviews its year @long', async ({ app }) => {
  const { page } = app
  const town = new Town()
  town.run({ type: 'purse.set', account: town.guild, cp: 3000 * GP })
  const ranks = { Ana: 'M', Bo: 'JJm', Cy: 'apprentice' }
  const crafters = Object.entries(ranks).map(([name, rank]) =>
    town.smith(name, { rank, choices: 0 }, { kind: 'npc', gp: 0 }),
  )
  const work = { activity: 'guild.craft', order: SWORD }
  town.run({ type: 'standingOrder.save', kind: 'repeat', crafters, account: town.guild, work, sells: true })
  town.workshop('outside', 0)
  const entry = { name: 'Orrery', priceCp: 110 * GP, per: 1, kind: 'gear', details: { itemDifficulty: 4 } }
  town.run({ type: 'catalog.save', entry })
  await openGame(app, town)

  await goTo(page, 'Workshops')
  await page.getByRole('link', { name: 'Forge' }).first().click()
  await button(page, 'Lease it').click()
  await fill(page, { Rent: '10 gp' })
  await send(page, 'Save')
  await expect(section(page, 'Lease')).toContainText('10 gp every month')

  await goTo(page, 'Guilds')
  await page.getByRole('link', { name: 'Hammermen' }).first().click()
  const roster = section(page, 'Roster')
  await expect(row(roster, 'Ana needs')).toContainText('1 more skill choice')
  await button(row(roster, 'Bo needs'), 'Give a skill choice').click()
  await button(page, 'Dues and wages').click()
  await fill(page, { 'Wages, unranked': '5 gp', 'Wages, master': '30 gp' })
  await send(page, 'Save')
  await expect(roster).toContainText('wages cost 40 gp, every month')
  await button(page, 'Training').click()
  await fill(page, { 'Train whoever is ready': true })
  await send(page, 'Save')
  await button(page, 'Selling and upkeep').click()
  await fill(page, { 'Buy ingredients as they are needed': true, 'Clients offer commissions': true })
  await send(page, 'Save')

  async function untilAccepted() {
    await advance(page, 1, 'years')
    await expect(dialog(page)).toContainText('chance of meeting it')
    await button(dialog(page), 'Accept').click()
    await expect(dialog(page)).toContainText('The client has your answer')
    await send(page, 'Stay here')
  }
  await untilAccepted()
  await send(page, 'Undo all this')
  await expect(today(page)).toHaveText(/, 1 March 1492$/)
  await untilAccepted()
  await send(page, 'Done')

  await goTo(page, 'Year in review')
  await expect(section(page, 'Income and costs')).toContainText('Materials')
  await goTo(page, 'Planner')
  await expect(section(page, 'The treasury ahead')).toContainText('Runs dry')
  await goTo(page, 'Standing orders')
  await expect(section(page, 'What should we make?')).toContainText('Research: ')
})
