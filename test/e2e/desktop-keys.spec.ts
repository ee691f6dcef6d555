// The native menu under real keys and clicks, which only real Electron on a screen of its own can take.
import { Game } from '../support/campaign'
import { expect, test } from './harness'
import { canMakeScreen } from './harness/screen'
import { button, dialog, openGame, section } from './support/gm'

test.use({ edition: 'desktop' })
test.skip(({ realElectron }) => !realElectron || !canMakeScreen(), 'It needs real Electron, Xvfb, openbox and xdotool.')

const visibleWindows = async ({ screen }) =>
  (await screen.xdotool('search', '--onlyvisible', '--maxdepth', 1, '--name', '')).split('\n')

/** Gives the window of the menu that the trigger drops down. */
async function dropDown(app, trigger) {
  const before = await visibleWindows(app)
  const opened = async () => (await visibleWindows(app)).find((id) => !before.includes(id))
  await trigger()
  await expect.poll(opened, { message: 'an open menu' }).toBeDefined()
  return opened()
}

const click = ({ screen }, window, x, y) => screen.xdotool('mousemove', '--window', window, x, y, 'click', 1)

let window

test.beforeEach(async ({ app }) => {
  const game = new Game()
  game.character('Ana')
  await openGame(app, game)
  window = await app.screen.xdotool('search', '--sync', '--onlyvisible', '--name', '^Test .* Guildwright$')
  await app.screen.xdotool('windowactivate', '--sync', window)
  await expect.poll(() => app.menuEntry('Undo')).toMatchObject({ enabled: true })
})

test('a click on Edit › Undo undoes the text in a field, and leaves the ledger alone', async ({ app }) => {
  const { page, screen } = app
  await screen.xdotool('key', 'ctrl+comma')
  const name = page.getByLabel('Campaign name')
  await name.click()
  await screen.xdotool('type', 's')
  await expect(name).toHaveValue('Tests')

  const editMenu = await dropDown(app, () => click(app, window, 56, 12))
  await click(app, editMenu, 60, 22)
  await expect(name).toHaveValue('Test')
  await expect(button(page, 'Undo')).toHaveAttribute('title', /Ana/)
  await expect(button(page, 'Redo')).toBeDisabled()
})

test('Alt+E and Enter undo the last action, and each shortcut acts once', async ({ app }) => {
  const { page, screen } = app
  await dropDown(app, () => screen.xdotool('key', 'alt+e'))
  await screen.xdotool('key', 'Return')
  await expect(page.getByText('The hall is quiet')).toBeVisible()
  await screen.xdotool('key', 'ctrl+shift+z')
  await expect(section(page, 'Crafters')).toContainText('Ana')

  await screen.xdotool('key', 'ctrl+a', 'ctrl+shift+l')
  await expect.poll(() => app.menuEntry('Players Can See My Screen')).toMatchObject({ checked: true })
  expect(await page.evaluate(() => getSelection().toString())).toBe('')
  await screen.xdotool('key', 'ctrl+shift+l', 'ctrl+t')
  await expect(dialog(page)).toContainText('Advance time')
  await expect(page.getByRole('dialog')).toHaveCount(1)
  expect(await app.menuEntry('Players Can See My Screen')).toMatchObject({ checked: true })
})
