import { Game, GP } from '../support/campaign'
import { expect, test } from './harness'
import { openGame, row } from './support/gm'

test('search finds a finished project, a sold item, a line and a date, and the Ledger filters by words', async ({
  app,
}) => {
  const game = new Game()
  const smith = game.character('Smith', { gp: 5000 })
  game.rig(game.queue(smith), 1, 17)
  game.days(120)
  game.run({ type: 'item.sell', id: game.items[0].id, quantity: 1, priceCp: 900 * GP })
  const soldOn = game.words([{ day: Math.floor(game.state.clock.now / 86_400) }])
  game.run({ type: 'character.save', id: smith, record: { name: 'Zoë' } })
  game.run({ type: 'item.save', record: { name: 'Undone spoon', owner: smith } })
  game.undo()
  await openGame(app, game)
  const { page } = app
  const box = page.getByPlaceholder('Find anything')
  const found = (group) => page.getByRole('group', { name: group }).getByRole('option')

  await page.keyboard.press('Control+k')
  await box.fill('spoon')
  await expect(page.getByText('Nothing found.')).toBeVisible()
  await box.fill('plate zoe')
  await expect(found('Closed projects')).toHaveText([/Full plate.*Zoë/])
  await expect(found('Former items')).toHaveText([/Full plate.*Sold/])
  await page.waitForTimeout(400)
  await box.fill(soldOn)
  await expect(found('Former items')).toHaveCount(1)
  await expect(found('Ledger').first()).toHaveText(`Every line of ${soldOn}`)
  await box.fill('ruined')
  await found('Ledger').nth(1).click()

  const words = page.getByRole('textbox', { name: 'Find' })
  await expect(words).toHaveValue('ruined')
  await expect(row(page, 'ruined').first()).toBeVisible()
  await expect(row(page, 'Queued')).toHaveCount(0)
  await page.waitForTimeout(400)
  await words.fill('nothing of the kind')
  await expect(page.getByText('No entries.')).toBeVisible()
})
