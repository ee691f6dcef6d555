import { Game } from '../support/campaign'
import { expect, test } from './harness'
import { button, dialog, figure, openGame, section, send, startProject } from './support/gm'

test('a typed name fills in the whole order, and Enter never takes another item', async ({ app }) => {
  const game = new Game({ systems: ['srd52'] })
  game.character('Ada', { data: { fifth: { tools: ['smith'], arcana: true } } })
  await openGame(app, game)
  const { page } = app
  await startProject(page, {})
  const name = dialog(page).getByLabel(/^(Item|Spell)$/)
  const work = dialog(page).getByLabel('Work', { exact: true })

  await name.pressSequentially('longsword +4')
  await expect(page.getByRole('option').first()).toContainText('As typed')
  await name.press('Enter')
  await expect(name).toHaveValue('longsword +4')
  await expect(dialog(page).getByLabel('Price', { exact: true })).toHaveValue('')

  await name.clear()
  await name.pressSequentially('fireball')
  await page.getByRole('option', { name: /^Scroll of fireball/ }).click()
  await expect(work).toContainText('Scribe a spell scroll')
  await expect(figure(page, 'Materials')).toHaveText('150 gp')

  await name.clear()
  await name.pressSequentially('+1 longsword')
  await name.press('Enter')
  await expect(name).toHaveValue('Longsword +1')
  await expect(figure(page, 'Longsword, bought')).toHaveText('15 gp')
  await button(page, 'Make it first instead').click()
  await expect(section(page, 'Quote')).toContainText('Waits for the longsword to be made')
  await send(page, 'Queue project')
})
