import { readFileSync } from 'node:fs'
import { awkwardCampaign, SECRET } from '../support/awkward-campaign'
import { playMixedCampaign } from '../support/mixed-campaign'
import { expect, test } from './harness'
import { button, figure, fill, goTo, openGame, section } from './support/gm'

const CANARY = 'Xyzzy'
// A handout's style sheet has the words in quotes, whether or not it uses them.
const LEAK = /.{0,60}(Xyzzy|GM only(?!')).{0,60}/g
const SAVES = { characters: 'character', guilds: 'guild', workshops: 'workshop', codices: 'codex', items: 'item' }

/** The mixed campaign, with a word that is found nowhere else in every kind of secret. Gives the pages that hold one. */
function withSecrets() {
  const game = playMixedCampaign()
  const first = (table) => Object.keys(game.state[table])[0]
  const secret = { note: CANARY }
  game.run({ type: 'codex.save', record: { name: 'Notebook', owner: first('characters') } })
  game.run({ type: 'codex.ward', id: first('codices'), trap: CANARY, curse: CANARY })
  const session = game.add('sessions', { type: 'session.begin', record: { playedOn: '2026-11-01', secret } })
  game.run({ type: 'draft.save', ...game.plan('Odalie', 'modern.make', { item: CANARY }) })
  for (const [table, noun] of Object.entries(SAVES))
    game.run({ type: `${noun}.save`, id: first(table), record: { secret } })
  game.run({ type: 'item.save', record: { name: `${CANARY} undone`, owner: 'outside' } })
  game.undo()
  const pages = [...Object.keys(SAVES), 'projects'].map((table) => `#/${table}/${first(table)}`)
  return { game, pages: [...pages, `#/sessions/${session}`] }
}

test('with players watching, no page of the app holds a secret, or marks where one is @long', async ({ app }) => {
  test.slow()
  const { page } = app
  const { game, pages } = withSecrets()
  await openGame(app, game)
  const visit = async (hash) => {
    await page.evaluate((to) => void (location.hash = to), hash)
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
    // History is read from storage after the page is drawn, and nothing says when there is none.
    await page.waitForTimeout(300)
    return page.evaluate(
      () =>
        document.body.outerHTML + [...document.querySelectorAll('input, textarea')].map((field) => field.value).join(),
    )
  }
  expect(await visit(pages[0])).toContain(CANARY)

  await page.getByRole('switch', { name: 'Players can see my screen' }).click()
  const isSection = (href) => href.startsWith('#/') && href !== '#/campaigns' && !/\d|\?/.test(href)
  const toVisit = new Set(pages)
  for (const hash of toVisit) {
    expect((await visit(hash)).match(LEAK), hash).toBeNull()
    const links = await page.getByRole('link').evaluateAll((all) => all.map((link) => link.getAttribute('href') ?? ''))
    for (const href of links.filter(isSection)) toVisit.add(href)
  }
  expect([...toVisit]).toEqual(expect.arrayContaining(['#/ledger', '#/hall', '#/handouts']))

  await page.keyboard.press('Control+k')
  await page.getByPlaceholder('Find anything').fill(CANARY)
  await expect(page.getByText('Nothing found.')).toBeVisible()
})

test('the ledger exported while players watch has their lines, and no secret', async ({ app }) => {
  await openGame(app, awkwardCampaign().game)
  const { page } = app
  await page.keyboard.press('Control+k')
  await page.getByPlaceholder('Find anything').fill('Players can see')
  await page.keyboard.press('Enter')
  await goTo(page, 'Ledger')
  const csv = readFileSync(await app.savedFile(() => button(page, 'Export as CSV').click()), 'utf8')
  expect(csv).toContain('Opening balance')
  expect(csv).not.toContain(SECRET)
})

const eye = (page) => page.getByRole('switch', { name: 'Players can see my screen' })

async function search(page, text) {
  await page.keyboard.press('Control+k')
  await page.getByPlaceholder('Find anything').fill(text)
}

test('with players watching, the cursed cloak looks sound and the ciphered book stays shut', async ({ app }) => {
  const { page } = app
  const { game } = withSecrets()
  await openGame(app, game)
  await search(page, 'cloak resistance')
  await page.getByRole('group', { name: 'Closed projects' }).getByRole('option').click()
  await expect(figure(page, 'DC')).toHaveText('30')
  await eye(page).click()
  await expect(figure(page, 'DC')).toHaveText('Secret')
  await button(page, 'Work began').click()
  await expect(page.getByText('Check: Secret')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText(/DC:? 30|aking 10|cursed/)

  await search(page, 'cursed')
  await expect(page.getByText('Nothing found.')).toBeVisible()
  await page.getByPlaceholder('Find anything').fill('Book of Cinders')
  await page.keyboard.press('Enter')
  await expect(section(page, 'Recipes')).toContainText('in a cipher that no player character can read')
  await expect(page.getByRole('main')).not.toContainText('Silver sword')
  await page.evaluate(() => void (location.hash = '/handouts/codex?subject=x1'))
  await expect(page.getByLabel('Paper')).toBeVisible()
  await expect(page.getByRole('switch', { name: /Deciphered/ })).toHaveCount(0)
  await page.waitForTimeout(1200)
})

test('the eye hides a half-filled form at once, and asks before it is dropped @long', async ({ app }) => {
  const { page } = app
  await openGame(app, awkwardCampaign().game)
  await goTo(page, 'Characters')
  await button(page, 'Add a character').click()
  await fill(page, { Name: 'The spy' })
  await page.keyboard.press('Control+Shift+l')
  const cover = page.getByRole('dialog', { name: 'A form is still open' })
  await expect(cover).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('Escape')
  await button(cover, 'Back to the form').click()
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('The spy')
  await page.keyboard.press('Control+Shift+l')
  await button(cover, 'Discard it').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(eye(page)).toBeChecked()
})

test.describe('in a browser', () => {
  test.use({ edition: 'browser' })

  test('a covered window stays covered through a reload, whatever the GM does in another @long', async ({ app }) => {
    await openGame(app, awkwardCampaign().game)
    await eye(app.page).click()
    const players = await app.newTab()
    await expect(eye(players)).toBeChecked()
    await eye(app.page).click()
    await expect(eye(app.page)).not.toBeChecked()
    await Promise.all([players.reload(), app.page.reload()])
    await expect(eye(players)).toBeChecked()
    await expect(eye(app.page)).not.toBeChecked()
  })
})
