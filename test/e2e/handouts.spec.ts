import { writeFileSync } from 'node:fs'
import { awkwardCampaign, GUILD, ITEM, NAME, RECIPE, SECRET } from '../support/awkward-campaign'
import { Game } from '../support/campaign'
import { expect, test } from './harness'
import { button, dialog, fill, goTo, openGame, section, send, startProject } from './support/gm'

const preview = (page) => page.frameLocator('iframe[title=Preview]').locator('body')
const choose = (page, values) => fill(page, values, page.getByRole('main'))
const savePdf = (app) => app.pdf(() => button(app.page, 'Save PDF').click())
const character = { Character: NAME }

async function openHandout(page, name, values = {}) {
  await goTo(page, 'Handouts')
  await page.getByRole('link', { name, exact: true }).click()
  await choose(page, values)
}

function expectNoSecret({ text, info, bookmarks }) {
  expect(JSON.stringify([text, info, bookmarks])).not.toMatch(new RegExp(`${SECRET}|GM’s copy`))
}

const HANDOUTS = [
  [
    'Character summary',
    character,
    [NAME, GUILD, 'Banked days', 'Half plate', RECIPE, 'Decisions needed', 'Page 1 of 1'],
  ],
  [
    'Downtime report',
    { ...character, 'Every roll and its workings': true },
    [NAME, ITEM, 'd20 17 + 8 Craft = 25', 'Opening balance 2,000 gp', 'Deduct'],
  ],
  ['Quote with odds', {}, [NAME, 'Half plate', 'nine times in ten', 'chance of meeting the deadline', 'DC 18']],
  ['Order form', character, [NAME, 'Craft an item', 'Forge <i>', 'Spend at most', 'Page 1 of 1']],
  ['Shopping list', character, [NAME, 'Moonsilver', '6 2 4']],
  ['Session recap', {}, ['Session 1: The <Bell>', '14 March 2026', NAME, ITEM, '21 days']],
  ['Workshop calendar', {}, ['Forge <i>', 'Half plate', NAME, 'due to Lady Ōda']],
  ['Treasury statement', {}, [GUILD, 'Opening balance 900 gp', 'Closing balance 860 gp', 'Owed by Wren']],
  ['House rules and rulings', {}, [GUILD, '50 40', 'Recharging uses the Build DC']],
  ['Item cards', {}, [ITEM, 'Worth: 1,500 gp', NAME, 'Throws a hook.', 'Page 1 of 1']],
  ['Codex', { 'Deciphered, for a reader with the key': true }, [NAME, 'Contents', RECIPE, 'Quench at midnight.']],
  ['Rank certificate', {}, [NAME, GUILD, 'Journeyman in Jewellery', 'Page 1 of 1']],
  ['Commission contract', {}, [NAME, 'Lady Ōda', '1,300 gp falls due on delivery', 'Blued <steel>.']],
  ['Gadget sheet', {}, ['Grapnel <u>', NAME, 'Glitch table', '5–20 Works', 'DC 13 Dexterity']],
]

test.describe('on the desktop', () => {
  test.use({ edition: 'desktop' })

  test('every handout prints, with awkward names and without the secret @long', async ({ app }) => {
    test.slow()
    await openGame(app, awkwardCampaign().game)
    for (const [name, values, texts] of HANDOUTS) {
      await openHandout(app.page, name, values)
      const pdf = await savePdf(app)
      for (const text of texts) expect.soft(pdf.text, name).toContain(text)
      expect.soft(pdf.bookmarks.length, name).toBeGreaterThan(0)
      expectNoSecret(pdf)
    }
  })

  test('the packet takes one click, and a quote needs no project', async ({ app }) => {
    await openGame(app, awkwardCampaign().game)
    const { page } = app
    await goTo(page, 'Handouts')
    const [sam, zoe] = await app.pdfs(2, () => button(page, 'Save a PDF for each player').click())
    expect(sam.path).toContain('Sam (Wren)')
    expect(sam.text).toContain('What will you do next?')
    expect(sam.text).not.toContain(NAME)
    for (const part of ['Results', 'Purse', 'Work under way', 'What to buy', 'Next order'])
      expect(zoe.bookmarks).toContain(part)
    const all = await app.pdf(() => button(page, 'Save one PDF for all').click())
    expect(all.pageTexts[0]).toContain('The table’s downtime')
    expect(all.pages).toBeGreaterThan(sam.pages + zoe.pages)
    for (const pdf of [sam, zoe, all]) expectNoSecret(pdf)

    await startProject(page, { Crafter: 'Wren', Item: 'Longsword' })
    const quote = await app.pdf(() => button(dialog(page), 'Print this quote').click())
    expect(quote.text).toMatch(/Longsword Quote By Wren.*Materials 5 gp/)
  })

  test('a GM’s copy says so on each page, and goes when players watch @long', async ({ app }) => {
    await openGame(app, awkwardCampaign().game)
    const { page } = app
    await openHandout(page, 'Codex')
    expect((await savePdf(app)).text).not.toMatch(/Moonsilver|midnight/)
    await choose(page, { 'GM’s copy': true, Style: 'Ink-saving', Paper: 'Letter' })
    const pdf = await savePdf(app)
    expect(pdf.text).toContain(`A ${SECRET} trap`)
    expect(pdf.pages).toBe(2)
    for (const text of pdf.pageTexts) expect(text).toContain('GM’s copy: not for players')
    await page.getByRole('switch', { name: 'Players can see my screen' }).click()
    await expect(preview(page)).not.toContainText(SECRET)
    expectNoSecret(await savePdf(app))
  })

  test('long text is never clipped, headers repeat, and a crowded standing keeps to a page @long', async ({ app }) => {
    const game = new Game()
    const smith = game.character('Smith')
    const words = Array.from({ length: 700 }, (_, index) => `w${index}x`)
    const items = [
      { name: 'W'.repeat(200), notes: words.join(' ') },
      { name: 'Scroll', notes: `${'MW'.repeat(400)}\n\n\nЖЩЮ the end` },
    ]
    for (const item of items) game.run({ type: 'item.save', record: { ...item, owner: smith } })
    for (let count = 0; count < 45; count++) {
      game.queue(smith, undefined, { deadline: 50 })
      game.run({ type: 'loan.make', name: `Loan ${count}`, lender: 'outside', borrower: smith, cp: 100 })
    }
    await openGame(app, game)
    const { page } = app
    await openHandout(page, 'Item cards', { Paper: 'Letter' })
    const cards = await savePdf(app)
    expect(cards.text.match(/w\d+x/g)).toEqual(words)
    expect(cards.text).toContain('the end')
    const heights = await preview(page)
      .locator('article:not([aria-hidden]) .card')
      .evaluateAll((all) => all.map((card) => card.offsetHeight))
    expect(new Set(heights)).toEqual(new Set([333]))
    expect(cards.pages).toBe(Math.ceil(heights.length / 8))

    await openHandout(page, 'Treasury statement')
    expect((await savePdf(app)).pageTexts[1]).toContain('Date What for In Balance')
    await openHandout(page, 'Character summary')
    const standing = await savePdf(app)
    expect(standing.pages).toBe(1)
    expect(standing.text).toMatch(/And \d+ more projects/)
  })
})

test('from a character’s page to the print dialog and Discord, under the GM’s own crest @long', async ({ app }) => {
  await openGame(app, awkwardCampaign().game)
  const { page } = app
  await goTo(page, 'Characters')
  await page.getByRole('link', { name: NAME }).click()
  await expect(section(page, 'Handouts').getByRole('link', { name: 'Rank certificate' })).toBeVisible()
  await button(page, 'Downtime report').click()

  await button(page, 'Change the crest').click()
  const path = test.info().outputPath('crest.svg')
  const pick = () => app.chooseFile(path, () => button(dialog(page), 'Use my own picture').click())
  writeFileSync(path, 'no picture')
  await pick()
  await expect(dialog(page)).toContainText('is not a picture that can be read')
  writeFileSync(
    path,
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="50"><circle cx="20" cy="25" r="18"/></svg>',
  )
  await pick()
  await expect(button(dialog(page), 'Use an emblem instead')).toBeVisible()
  await fill(page, { Motto: 'Measure twice' })
  await send(page, 'Save')
  await expect(preview(page).locator('img.crest')).toHaveAttribute('src', /^data:image\/png/)

  await choose(page, { Period: 'Between two dates', From: '10 March 1492', To: '2 March 1492' })
  await expect(page.getByText('That is after the last day.')).toBeVisible()
  await choose(page, { From: '1 March 1492' })
  const { text } = await savePdf(app)
  // The sum to deduct is all that is unsettled, of which only 500 gp falls in these dates.
  for (const part of ['Measure twice', '1 March 1492 to 2 March 1492', 'Deduct 875 gp', 'Closing balance 1,500 gp'])
    expect(text).toContain(part)

  await button(page, 'Copy for Discord').click()
  await button(dialog(page), 'Copy').click()
  await expect(button(dialog(page), 'Copied')).toBeVisible()
  const copied = await app.clipboard()
  expect(copied).toContain('**Deduct 875 gp')
  expect(copied).not.toMatch(new RegExp(`@everyone|${SECRET}`))
})
