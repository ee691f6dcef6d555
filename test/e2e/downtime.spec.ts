import { Game, GP } from '../support/campaign'
import { expect, test } from './harness'
import { advance, button, dialog, fill, goTo, openGame, section, send } from './support/gm'
import { openCharacter, openSettings } from './support/play'

const line = (page, name) => page.getByLabel(`Order for ${name}`)
const rowOf = (page, name) => page.getByRole('row').filter({ has: line(page, name) })

test('an older 2024 table adds the usual downtime, orders it, and keeps what comes of it', async ({ app }) => {
  const { page } = app
  const game = new Game({ systems: ['srd52'] })
  // Nobody can fail with such scores, whatever the dice.
  const abilities = { int: 40, wis: 40, cha: 60 }
  const [, , , wren] = ['Bram', 'Mira', 'Jon', 'Wren'].map((name) => game.character(name, { data: {}, abilities }))
  game.run({ type: 'item.save', record: { name: 'Ring of warmth', owner: wren, valueCp: 400 * GP } })
  await openGame(app, game)
  await openSettings(page, 'Your activities')
  await button(page, 'Add the usual downtime').click()
  await expect(page.getByRole('heading', { name: 'Prize fighting' })).toBeVisible()

  await goTo(page, 'Order sheet')
  await line(page, 'Bram').fill('work for two weeks, then carouse')
  await line(page, 'Mira').fill("learn smith's tools")
  await line(page, 'Jon').fill('gamble 50 gp')
  await line(page, 'Wren').fill('sell my ring, then buy a bag of holding')
  await expect(rowOf(page, 'Wren')).toContainText('Seeking a magic item to buy: Bag of holding')
  await button(page, 'Queue 6 orders').click()
  await advance(page, 42)
  await expect(dialog(page)).toContainText('Mira now knows smith’s tools')
  await expect(dialog(page)).toContainText(/Gambling: .*Earned (75|150) gp/)
  await expect(dialog(page)).toContainText('Sold Ring of warmth')
  await expect(dialog(page)).toContainText('Gained Bag of holding')
  await expect(dialog(page)).toContainText('Favour +2')
  await send(page, 'Done')

  await openCharacter(page, 'Mira')
  await expect(section(page, 'Skills')).toContainText('Smith’s tools')
  await openCharacter(page, 'Bram')
  const standing = section(page, 'Favours and standing')
  await button(standing, 'Name Favour').click()
  await fill(page, { Name: 'Captain Orla', 'Private note': 'She is a spy' })
  await send(page, 'Save')
  await button(standing, 'Spend Favour (Captain Orla)').click()
  await fill(page, { 'What for': 'a berth on the Heron' })
  await send(page, 'Spend')
  await expect(standing).not.toContainText('Captain Orla')
  await expect(page.getByRole('main')).toContainText('Spent Favour (Captain Orla): a berth on the Heron')

  await openSettings(page, 'Your activities')
  await button(page, 'Edit counted things').click()
  await button(dialog(page), 'Add counted thing').click()
  await fill(page, { Name: 'Piety' })
  await send(page, 'Save')
  await button(page, 'Edit Recovering').click()
  await button(dialog(page), 'Add need').click()
  await fill(page, { 'Counted thing': 'Piety', Spends: 2 })
  await send(page, 'Save')
  await goTo(page, 'Order sheet')
  await line(page, 'Jon').fill('recover')
  await expect(rowOf(page, 'Jon')).toContainText('Waits for Piety of 2, and has 0')
})
