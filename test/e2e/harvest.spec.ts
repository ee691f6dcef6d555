import { writeFileSync } from 'node:fs'
import { partyOf } from '../orders/table'
import { expect, test } from './harness'
import { button, dialog, figure, fill, goTo, openGame, pass, row, section, send, startProject } from './support/gm'

const SHIELD =
  '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="700"><path d="M150 40h600v330q0 220-300 310Q150 590 150 370z" fill="#3d6b4f"/><circle cx="450" cy="300" r="120" fill="#d9b44a"/></svg>'

test('a wyvern is harvested, and its hide becomes armour with a card of its own', async ({ app }) => {
  const { page } = app
  const { game, ada, bram } = partyOf('5e', { size: 2 })
  const recipes = [
    { item: 'Antitoxin', ingredients: [{ name: 'any venom', quantity: 2 }] },
    { item: 'Leather armour', ingredients: [{ name: 'any hide' }, { name: 'Silk or thread', quantity: 2 }] },
  ]
  game.run({ type: 'codex.save', record: { name: 'Field notes', owner: ada, holder: ada } })
  for (const recipe of recipes) game.run({ type: 'codex.saveRecipe', id: Object.keys(game.state.codices)[0], recipe })
  await openGame(app, game)

  await goTo(page, 'Items')
  await button(page, 'Record a harvest').click()
  await fill(page, { 'Taken from': 'A wyvern', 'Taken by': game.state.characters[bram].name })
  await fill(page, { Part: 'Wyvern hide', 'Value each': '20' })
  await button(dialog(page), 'Add part').click()
  await fill(page, { Part: 'Wyvern venom', Pieces: 5, 'Value each': '10 gp', 'Days until it spoils': 4 })
  await fill(page, { 'Call for a check': true, Bonus: 3, 'The d20': 12 })
  await send(page, 'Make the check')
  await expect(dialog(page)).toContainText('d20 12 + 3 bonus = 15 against DC 15')
  await send(page, 'Done')
  await expect(row(page, 'Wyvern venom')).toContainText('Spoils in 4 days')

  await goTo(page, 'What can we make?')
  await expect(row(section(page, 'One ingredient short'), 'Leather armour')).toContainText('2 × Silk or thread')
  await row(section(page, 'Ready to make'), 'Antitoxin').getByRole('button', { name: 'Hand over and craft' }).click()
  await expect(figure(dialog(page), 'Uses up')).toContainText('2 × Wyvern venom')
  await send(page, 'Queue project')

  await startProject(page, { Crafter: 'Bram', Item: 'Scale mail', 'Made from': 'Wyvern hide' })
  await expect(figure(dialog(page), 'Off the materials')).toHaveText('20 gp, from Wyvern hide')
  await button(dialog(page), 'Cancel').click()
  await goTo(page, 'Order sheet')
  await page.getByLabel('Order for Bram Stoutfoot').fill('scale mail from the wyvern hide')
  await expect(row(page, 'Scale mail from Wyvern hide')).toContainText('5 days · 5 gp')
  await button(page, 'Queue 1 order').click()
  await pass(page, 7)

  await goTo(page, 'Items')
  await expect(row(page, 'Wyvern')).toHaveCount(0)
  await page.getByRole('link', { name: 'Scale mail' }).click()
  await button(page, 'Edit').click()
  const path = test.info().outputPath('shield.svg')
  writeFileSync(path, SHIELD)
  await app.chooseFile(path, () => button(dialog(page), 'Choose a picture').click())
  await expect(dialog(page).getByAltText('The chosen picture')).toBeVisible()
  await fill(page, { Description: 'Green <b>scales</b>, still warm.', 'Requires attunement': true })
  await send(page, 'Save')
  await expect(page.getByRole('main').locator('img')).toHaveAttribute('src', /^data:image\/webp/)

  await goTo(page, 'Handouts')
  await page.getByRole('link', { name: 'Item cards', exact: true }).click()
  const { text } = await app.pdf(() => button(page, 'Save PDF').click())
  for (const words of ['Requires attunement', 'Green <b>scales</b>, still warm.', 'Made from Wyvern hide'])
    expect(text.replace(/\s+/g, ' ')).toContain(words)
})
