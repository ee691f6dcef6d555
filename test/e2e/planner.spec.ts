import { Game, GP, PLATE } from '../support/campaign'
import { expect, test } from './harness'
import { button, fill, goTo, openGame, pass, row, section, send, startProject } from './support/gm'

const odds = (scope, part) => scope.locator(`[data-odds="${part}"]`)

test('a quote gives odds and advice, and they follow the project as it is worked @long', async ({ app }) => {
  const game = new Game({ systems: ['weekly'] })
  game.character('Ada', { gp: 20_000 })
  await openGame(app, game)
  const { page } = app
  await startProject(page, { Item: 'Full plate', Deadline: '1 January 1493' })
  const quote = section(page, 'Quote')
  await expect(odds(quote, 'time')).toHaveText('Usually 68 weeks; nine times in ten within 79 weeks.')
  await expect(odds(quote, 'cost')).toContainText('5,615 gp on average')
  await expect(odds(quote, 'deadline')).toContainText('under 1%')
  const chart = quote.getByRole('img', { name: /Chance of being done/ }).locator('svg')
  await expect(chart).toContainText('1493')
  // One change after a long pause must redraw it too.
  await page.waitForTimeout(500)
  await fill(page, { 'How many': 3 })
  await expect(chart).toContainText('1496')

  await fill(page, { 'How many': 10_000 })
  await expect(odds(quote, 'time')).toContainText(/Usually 682,0\d\d weeks/)
  await expect(odds(quote, 'precision')).toContainText('Exact odds')
  await fill(page, { 'How many': 1, Price: '900,000,000 gp' })
  await expect(odds(quote, 'precision')).toContainText('An estimate')
  await fill(page, { Price: '1,500 gp' })

  await button(quote, 'Apply: Tools: Masterwork').click()
  await expect(odds(quote, 'time')).toHaveText('Usually 54 weeks; nine times in ten within 63 weeks.')
  await send(page, 'Queue project')

  await goTo(page, 'Guild hall')
  await expect(odds(page, 'finish')).toContainText('Likely to end 13 March 1493')
  await pass(page, 3, 'days')
  await page.getByRole('link', { name: 'Full plate' }).first().click()
  await button(section(page, 'Advice'), 'Cheapest').click()
  await expect(section(page, 'Advice').getByRole('listitem').first()).toContainText('Take 10')
  await button(page, 'Apply: Take 10').click()
  // The week in hand was begun with a roll, which is still sealed.
  await expect(odds(page, 'time')).toContainText('Usually 39.6 weeks')
  await expect(odds(page, 'deadline')).toContainText('100%')
  await expect(button(page, 'Apply: Take 10')).toHaveCount(0)
})

test('research first is weighed with its own time, and queued with one click @long', async ({ app }) => {
  const game = new Game({ systems: ['guild'] })
  const owner = game.character('Ada', {
    gp: 50_000,
    level: 10,
    abilities: { int: 16 },
    data: { guild: { crafts: [{ rank: 'SJm', choices: 2 }] } },
  })
  game.run({ type: 'codex.save', record: { name: 'Notebook', owner } })
  game.run({ type: 'workshop.save', record: { name: 'Forge', owner, valueCp: 2000 * GP } })
  await openGame(app, game)
  const { page } = app
  await startProject(page, { Item: 'Moon blade', Price: '100 gp', 'How many': 20, Aim: 'Superior' })
  const quote = section(page, 'Quote')
  await quote.getByRole('button', { name: /^Show all/ }).click()
  await expect(button(quote, 'Apply: Aim: Masterwork')).toBeVisible()
  await expect(quote.getByRole('listitem').filter({ hasText: 'Work by the general skill' })).toContainText(
    'superior × 14',
  )
  await quote.getByRole('button', { name: /^Apply: Research/ }).click()
  await expect(odds(quote, 'dates')).toContainText('After the project ahead of it')
  await send(page, 'Queue project')
  await goTo(page, 'Planner')
  await expect(page.getByRole('link', { name: /^Open / })).toHaveCount(2)
  await expect(page.getByRole('row').filter({ hasText: 'Moon blade' })).toContainText([/Research/, /20/])
})

test('the forecast sees a shared purse run dry, and writes nothing', async ({ app }) => {
  const game = new Game()
  const paid = { payers: [{ account: game.character('Patron', { gp: 700 }), share: 1 }], deadline: 30 }
  game.queue(game.character('Ada'), { ...PLATE, take10: true }, paid)
  game.queue(game.character('Bo'), { ...PLATE, item: 'Barding', take10: true }, paid)
  await openGame(app, game)
  const { page } = app
  await goTo(page, 'Planner')
  await expect(page.getByText('An estimate from 1,000 runs')).toBeVisible()
  await expect(row(page, 'Full plate')).toContainText(/7 March 1492\s*100%/)
  await expect(row(page, 'Barding')).toContainText(
    /Waits for 500 gp from Patron.*Patron would be 300 gp short.*No date\s*0%/,
  )
  await expect(row(section(page, 'Money'), 'Patron').getByRole('cell')).toHaveText([
    'Patron',
    '700 gp',
    '1,000 gp',
    '1,000 gp',
    '100%',
  ])
  await expect(button(page, 'Undo')).toHaveAttribute('title', /Queue Barding/)
  await page.getByRole('link', { name: 'Open Full plate' }).click()
  await expect(page.getByRole('heading', { name: 'Full plate' })).toBeVisible()
})

test('a long forecast streams in, and keeps its figures when cancelled @long', async ({ app }) => {
  const game = new Game()
  for (const name of ['Ada', 'Bo', 'Cy', 'Di'])
    game.queue(game.character(name), { item: 'Nail', priceCp: GP, complexity: 'verySimple', quantity: 10_000 })
  await openGame(app, game)
  const { page } = app
  await goTo(page, 'Planner')
  await expect(page.getByText(/an estimate from \d+ of 1,000 runs/)).toBeVisible()
  await button(page, 'Cancel').click()
  await expect(button(page, 'Run again')).toBeVisible()
  await expect(row(section(page, 'Money'), 'Ada')).toBeVisible()
  // The worker is free again at once.
  await goTo(page, 'Guild hall')
  await expect(odds(page, 'finish').first()).toContainText(/Likely to end|short/)
})

test('systems are compared with no campaign open @long', async ({ app }) => {
  const { page } = app
  await page.getByRole('link', { name: 'Compare the rules' }).click()
  await fill(page, { Item: 'Full plate' }, page)
  await expect(row(page, 'Weekly progress').getByRole('cell').nth(1)).toHaveText('54 weeks')
  await expect(row(page, 'Making Craft Work').getByRole('cell').nth(1)).toHaveText('1 week')
  await expect(row(page, '5e SRD 5.2')).toContainText('750 gp')

  await button(page, 'The crafter’s skills').click()
  await fill(page, { Bonus: 8 }, page.getByRole('group', { name: 'Craft (3.5, PF1)' }))
  await button(page, 'Details of Weekly progress').click()
  await expect(odds(page, 'time')).toHaveText('Usually 68 weeks; nine times in ten within 79 weeks.')
  await fill(page, { 'Take 10': true }, page.getByRole('table'))
  await expect(row(page, 'Weekly progress')).toContainText('The best possible check is 18')

  await fill(page, { 'How many': 0 }, page)
  await expect(page.getByText('Enter a whole number from 1 to 10,000.')).toBeVisible()
})

test('the quote for work already under way is for what is left @long', async ({ app }) => {
  const game = new Game({ systems: ['weekly'] })
  game.character('Ada', { gp: 20_000 })
  await openGame(app, game)
  const { page } = app
  await startProject(page, { Item: 'Full plate', 'Already under way': true, 'Progress so far': '14,900' })
  await expect(odds(page, 'time')).toContainText('Usually 1 week')
  const quoted = await odds(page, 'cost').textContent()
  await expect(button(section(page, 'Quote'), 'Apply: Tools: Masterwork')).toBeVisible()
  await send(page, 'Enter project')
  await page.getByRole('link', { name: 'Full plate' }).click()
  await expect(odds(page, 'cost')).toHaveText(quoted)
})
