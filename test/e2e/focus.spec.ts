import { Game } from '../support/campaign'
import { expect, test } from './harness'
import { button, openGame } from './support/gm'

test.use({ animated: true })

test('a palette that fades out late does not cost the next dialog its first key @long', async ({ app }) => {
  const { page } = app
  const game = new Game()
  game.character('Ana')
  await openGame(app, game)
  // The palette stays until the test lets it go, as it can on a slow machine.
  await page.addStyleTag({
    content: `@keyframes linger { to { opacity: 0 } }
      [role=dialog][data-state=closed] { animation: linger 1000s !important }`,
  })
  await button(page.getByRole('banner'), 'Search').click()
  await page.getByPlaceholder('Find anything').fill('Advance time')
  await expect(page.getByRole('option').first()).toContainText('Advance time')
  await page.keyboard.press('Enter')

  const count = page.getByLabel('How many')
  await expect(count).toBeFocused()
  await page.keyboard.type('2')
  const palette = page.locator('[role=dialog][data-state=closed]')
  await palette.evaluate((element) => element.getAnimations().forEach((animation) => animation.finish()))
  await expect(palette).toHaveCount(0)
  await page.keyboard.type('1')
  await expect(count).toHaveValue('21')
})
