import { SYSTEMS } from '@shared/rules/systems'
import { Game } from '../support/campaign'
import { expect, test } from './harness'
import {
  addCharacter,
  advance,
  button,
  dialog,
  figure,
  fill,
  goTo,
  openGame,
  pass,
  queueProject,
  row,
  section,
  send,
  startProject,
} from './support/gm'

test.use({ edition: 'desktop' })

async function openSettings(page, name) {
  await goTo(page, 'Settings')
  await page.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name }).click()
}
const oddsRow = (page, name) =>
  page.getByRole('table', { name: 'Odds of the sample job' }).getByRole('row', { name: new RegExp(`^${name}`) })

test('a 5e table meets only its own rules, and changes its catalog and its pace @long', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'New campaign' }).click()
  await button(dialog(page), 'Begin').click()
  await expect(dialog(page)).toContainText('Choose a game')
  await dialog(page).getByText('5e', { exact: true }).click()
  await expect(dialog(page).getByRole('checkbox', { name: '5e SRD 5.2' })).toBeChecked()
  await expect(dialog(page).getByRole('checkbox', { name: 'Guild craft' })).toBeHidden()
  await fill(page, { Name: 'Fifth' })
  await send(page, 'Begin')

  await goTo(page, 'Characters')
  await button(page, 'Add a character').click()
  await expect(dialog(page)).not.toContainText(/vetting|rank|Craft skills|Spellcraft/i)
  await fill(page, { Name: 'Ana', Purse: '2,000 gp', 'Tool proficiencies': ['Smith’s tools'] })
  await send(page, 'Save')

  await openSettings(page, 'Catalog')
  await page.getByLabel('Search the catalog').fill('brestplate')
  await button(page, 'Breastplate').click()
  await fill(page, { Price: '300 gp' })
  await send(page, 'Save')
  await expect(row(page, /Breastplate(?! barding)/)).toContainText(/Changed.*300 gp/)

  await startProject(page, { Item: 'Breastplate' })
  await expect(figure(dialog(page), 'Time')).toHaveText('30 days')
  await expect(figure(dialog(page), 'Materials')).toHaveText('150 gp')
  await send(page, 'Queue project')
  await pass(page, 7)

  await openSettings(page, 'House rules')
  await fill(page, { 'A crafter’s day makes this much of the price': '30 gp' }, page)
  await expect(oddsRow(page, 'Book')).toContainText('150 days')
  await expect(oddsRow(page, 'Ours')).toContainText('50 days')
  await button(page, 'Save house rules').click()
  await expect(section(page, 'Still on earlier rules')).toContainText('Breastplate')
  await button(page, 'Apply new rules to Breastplate').click()
  await expect(section(page, 'Still on earlier rules')).toBeHidden()
  await advance(page, 3)
  await expect(dialog(page)).toContainText('Made Breastplate')
  await send(page, 'Done')

  await openSettings(page, 'About')
  await expect(page.getByRole('article')).toContainText(
    'This work includes material from the System Reference Document 5.2',
  )
  await page.getByText('Open Game License 1.0a', { exact: true }).last().click()
  await expect(page.getByText('15. COPYRIGHT NOTICE')).toBeVisible()
})

test('house rules reject nonsense, take a new row, and open for every system @long', async ({ app }) => {
  const game = new Game({ systems: SYSTEMS.map(({ id }) => id) })
  game.character('Ana')
  await openGame(app, game)
  const { page } = app
  await openSettings(page, 'House rules')

  const complex = page.getByRole('row', { name: 'Complex', exact: true })
  await fill(page, { 'Time unit': '0 days' }, complex)
  await expect(complex).toContainText('The time must be more than zero.')
  await button(complex, 'Reset Time unit').click()
  await fill(page, { 'Price of a laboratory': '-5 gp' }, page)
  await button(page, 'Save house rules').click()
  await expect(page.getByRole('textbox', { name: 'Price of a laboratory' })).toHaveAccessibleDescription(
    /cannot be negative/,
  )
  await button(page, 'Reset Price of a laboratory').click()

  await button(page, 'Add complexity').click()
  await fill(
    page,
    { Name: 'Clockwork', 'Time unit': '3 weeks', DC: 24 },
    page.getByRole('group', { name: 'Complexities' }),
  )
  await fill(page, { DC: 20 }, complex)
  await expect(complex).toContainText('Book: 18')
  await button(page, 'Save house rules').click()
  await expect(button(page, 'Save house rules')).toBeDisabled()

  for (const { name, cases } of SYSTEMS.filter(({ id }) => id !== 'custom')) {
    await button(page, name).click()
    await expect(page.getByRole('form', { name: `House rules of ${name}` })).toContainText(/Book: |As in the book/)
    if (Object.values(cases).some(({ sample }) => sample)) await expect(oddsRow(page, 'Ours')).toContainText('%')
  }

  await startProject(page, { Item: 'Orrery', Price: '90 gp', Complexity: 'Clockwork' })
  await expect(figure(dialog(page), 'DC')).toHaveText('24')
  await expect(figure(dialog(page), 'Time')).toHaveText('3 weeks')
})

test('the GM builds an activity, checks its odds, runs it and prints it @long', async ({ app }) => {
  await openGame(app, new Game({ systems: ['custom'] }))
  const { page } = app
  await addCharacter(page, { Name: 'Maren', Purse: '100 gp' })
  await openSettings(page, 'Your activities')
  await button(page, 'New activity').click()
  await fill(page, { Name: 'Pearl diving', 'Cost up front, in gp': 'levle × 10' })
  await expect(section(page, 'Time and cost')).toContainText('“levle” means nothing here')
  await fill(page, {
    'Days for each check': 2,
    'Cost up front, in gp': 'level × 10',
    'Cost a day, in gp': 1,
    'DC, target or chance': 9,
    'It ends': 'On so many successes',
    'Successes needed': 2,
    'Failures that end it': 2,
  })
  await fill(page, { 'Earns, in gp': '2d6 × 10' }, page.getByRole('group', { name: 'On success' }))
  await button(page, 'Add band').click()
  await fill(
    page,
    { Name: 'A full net', 'Margin, at least': 0, 'Gives an item': 'Oyster shell' },
    page.getByRole('group', { name: 'Band 1' }),
  )
  await fill(page, { Level: 1 })

  // A check passes 12 times in 20. Two passes before two misses is 0.6² × (1 + 2 × 0.4) = 0.648, which earns
  // 0.648 × 70 gp. A third check is needed 2 × 0.6 × 0.4 = 0.48 of the time, so it costs 10 gp + 2.48 × 2 gp.
  const trial = section(page, 'Try it out')
  await expect(trial.locator('[data-odds="Chance of success"]')).toContainText('65%')
  await expect(trial.locator('[data-odds="Average income"]')).toContainText('45 gp 3 sp 6 cp')
  await send(page, 'Save')

  await startProject(page, { Work: 'Pearl diving' })
  await expect(dialog(page).locator('[data-odds="time"]')).toHaveText(
    'Usually 4 days; nine times in ten within 6 days.',
  )
  await expect(dialog(page).locator('[data-odds="cost"]')).toContainText(/14 gp 9 sp 6 cp on average.*45 gp 3 sp 6 cp/)
  await expect(dialog(page).getByRole('list', { name: 'Chances' })).toContainText(/Succeeded\s*65%/)
  await send(page, 'Queue project')
  await advance(page, 6)
  await button(dialog(page), 'Every roll').click()
  await expect(dialog(page)).toContainText('against DC 9')
  const [firstRoll] = (await dialog(page).innerText()).match(/d20 \d+ = \d+ against DC 9/)
  await send(page, 'Done')

  await goTo(page, 'Characters')
  await page.getByRole('link', { name: 'Maren' }).click()
  await button(page, 'Downtime report').click()
  await page.getByLabel('Every roll and its workings').check()
  const pdf = await app.pdf(() => button(page, 'Save PDF').click())
  for (const text of ['Maren', 'Pearl diving', firstRoll, 'Oyster shell']) expect(pdf.text).toContain(text)
})

test('a PF2 rune is quoted from the catalog, and a cursed cloak is noted for the GM', async ({ app }) => {
  const game = new Game({ systems: ['pf2', 'enchanting'] })
  game.character('Ilse', { level: 5, data: { pf2: { rank: 'expert', bonus: 13 } } })
  await openGame(app, game)
  const { page } = app
  await startProject(page, {
    Work: 'Craft an item',
    Item: 'Striking rune',
    'Maximum extra days, to lower the cost': 10,
  })
  await expect(figure(dialog(page), 'DC')).toHaveText('19')
  await expect(figure(dialog(page), 'An extra day saves')).toHaveText('1 gp')
  await expect(dialog(page).getByRole('list', { name: 'Chances' })).toContainText(/critical success\)\s*25%/)
  await send(page, 'Cancel')

  await queueProject(page, {
    Work: 'Make a magic item',
    Item: 'Cloak of resistance +1',
    'Missing prerequisites': 1,
    'Take 10': true,
  })
  await advance(page, 1)
  await expect(dialog(page)).toContainText('Made Cloak of resistance +1')
  await expect(dialog(page)).toContainText('is cursed')
  await send(page, 'Done')
  await goTo(page, 'Items')
  await page.getByRole('link', { name: 'Cloak of resistance +1' }).click()
  await expect(page.getByRole('main')).toContainText('Cursed in the making')
})
