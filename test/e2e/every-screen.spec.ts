import AxeBuilder from '@axe-core/playwright'
import { playMixedCampaign } from '../support/mixed-campaign'
import { expect, test } from './harness'
import { openGame } from './support/gm'
import { everyAction, everyPage, settled } from './support/tour'

const LONG = ` ${'Featherstonehaugh'.repeat(4)} of the ${'Very Long Title, '.repeat(4)}Esquire`

function withLongNames() {
  const game = playMixedCampaign()
  const tables = { characters: 'character', guilds: 'guild', workshops: 'workshop', codices: 'codex', items: 'item' }
  for (const [table, noun] of Object.entries(tables)) {
    for (const { id, name } of Object.values(game.state[table]))
      game.run({ type: `${noun}.save`, id, record: { name: name + LONG } })
  }
  game.run({ type: 'campaign.rename', name: LONG })
  game.queue('Brannoc', 'complexity.craft', { item: LONG, priceCp: 1000 })
  return game
}

async function axeFaults(page, scope) {
  // The builder would send and compile all of axe again for each check.
  const axeSource = (await page.evaluate('Boolean(window.axe)')) ? ';' : undefined
  const axe = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ iframes: false, resultTypes: ['violations'] })
  const { violations } = await axe.include(scope).analyze()
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)
}

/** Whatever makes the page or a dialog scroll sideways, and a dialog that the window cuts off. Tables may scroll in their cards. */
const layoutFaults = (page) =>
  page.evaluate(`[...document.querySelectorAll('html, main, header, [role=dialog], [role=dialog] [data-slot=body]')].flatMap((box) => {
    const { right, bottom } = box.getBoundingClientRect()
    if (box.role === 'dialog' && (right > innerWidth + 1 || bottom > innerHeight + 1)) return 'the dialog is cut off'
    if (box.scrollWidth <= box.clientWidth + 1) return []
    const out = [...box.querySelectorAll('*')].find((each) => each.getBoundingClientRect().right > right + 1 && !each.parentElement.closest('.overflow-x-auto'))
    return 'too wide: ' + out?.outerHTML.slice(0, 200)
  })`)

const LOOKS = {
  'light, at 1024×700': { colorScheme: 'light', viewport: { width: 1024, height: 700 }, play: playMixedCampaign },
  'dark, with very long names': {
    colorScheme: 'dark',
    viewport: { width: 1024, height: 700 },
    play: withLongNames,
  },
  'at 200% zoom, with very long names': { viewport: { width: 512, height: 350 }, play: withLongNames },
}

for (const [look, { play, ...display }] of Object.entries(LOOKS)) {
  test.describe(look, { tag: '@long' }, () => {
    test.use(display)
    test('every page and dialog holds its layout, and satisfies axe', async ({ app, realElectron }) => {
      test.setTimeout(900_000)
      await openGame(app, await play())
      const { page } = app
      // Electron has the same elements and colours as Chromium, so there the tour checks only the layout.
      const usesAxe = display.colorScheme && !realElectron
      const faults = []
      const seen = []
      async function check(name, scope) {
        seen.push(name)
        const found = [...(await layoutFaults(page)), ...(usesAxe ? await axeFaults(page, scope) : [])]
        faults.push(...found.map((fault) => `${name}: ${fault}`))
      }

      const done = new Set()
      for await (const { route, name } of everyPage(page)) {
        await check(name, 'body')
        for await (const action of everyAction(page, route, done)) {
          // A button can go by itself, as Cancel does when a forecast ends.
          await action.element.press('Enter', { timeout: 15_000 }).catch(async (error) => {
            if (await action.element.count()) throw error
          })
          await settled(page)
          if (await page.getByRole('dialog').count()) await check(`${name}, ${action.name}`, '[role=dialog]')
        }
      }
      for (const name of ['Advance time', 'Search']) {
        await page.getByRole('banner').getByRole('button', { name }).press('Enter')
        await settled(page)
        await check(name, '[role=dialog]')
        await page.keyboard.press('Escape')
      }
      await page.getByRole('link', { name: 'Guildwright', exact: true }).press('Enter')
      await settled(page)
      await check('/campaigns', 'body')

      expect(faults).toEqual([])
      expect(seen.length).toBeGreaterThan(90)
    })
  })
}
