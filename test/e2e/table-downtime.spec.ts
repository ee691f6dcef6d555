import { partyOf } from '../orders/table'
import { expect, test } from './harness'
import { button, dialog, openGame, paste } from './support/gm'

test.use({ edition: 'desktop' })

/** Each table's chat, and what each player's message must then say, in the order of their characters' names. */
const TABLES = {
  '5e': {
    chat: `[20:01] **Maya**: I'd like ten helaing potions please
      [20:02] **Sam**: +1 longsword with Cyra
      [20:02] **Priya**: I'll help Bram, then a shield
      [20:04] **Lee**: carouse 2 weeks
      [20:05] **Jo**: scroll of fireball
      [20:05] **Alex**: learn Elvish
      [20:07] **Nico**: longbow for Wren, then work
      [20:09] **Tom**: nothing this time, thanks!`,
    told: [
      /Ada Quill.*10 × Potion of healing.*250 gp.*11 days unused/s,
      /Bram Stoutfoot.*Longsword \+1/s,
      /Cyra.*Shield/s,
      /Dorn.*Carousing.*7 days unused/s,
      /Elowen.*Scroll of fireball/s,
      /Fenn.*Elvish/s,
      /Garrick.*Longbow/s,
      /Wren.*21 days unused/s,
    ],
  },
  PF1: {
    chat: 'Maya: masterwork longbow for Bram, then work\nSam: 2 potions of CLW',
    told: [/Longbow/, /cure light wounds/],
  },
  PF2: { chat: 'Maya: 4 minor healing potions\nSam: earn income', told: [/Minor healing potion/, /Bram.*Earn income/s] },
  BECMI: { chat: 'Maya: two daggers\nSam: forage for iron ore', told: [/Dagger/, /iron ore/i] },
}

for (const [name, { chat, told }] of Object.entries(TABLES))
  test(`a ${name} table goes from one pasted chat to a message each and a packet, within ten clicks`, async ({
    app,
  }) => {
    const { page } = app
    await openGame(app, partyOf(name, { size: told.length }).game)
    await page.evaluate(() => {
      window.clicks = 0
      addEventListener('pointerdown', () => window.clicks++, true)
    })

    await page.getByRole('link', { name: 'Give work' }).click()
    await expect(page.getByLabel('The table’s chat')).toBeFocused()
    await paste(page, chat)
    await expect(page.getByLabel('How much time passes')).toBeFocused()
    await page.keyboard.type('3')
    await page.keyboard.press('Enter')

    const copy = dialog(page).getByRole('button', { name: /^Copy for/ })
    for (const message of told) {
      await copy.click()
      await expect.poll(() => app.clipboard()).toMatch(message)
    }
    const packet = await app.pdf(() => button(dialog(page), 'Save the packet').click())
    expect(packet.pages).toBe(told.length + 1)
    expect(await page.evaluate(() => window.clicks)).toBeLessThanOrEqual(10)
  })
