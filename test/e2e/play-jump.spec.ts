import { Table } from '../play/table'
import { expect, test } from './harness'
import { button, dialog, fill, openGame } from './support/gm'
import { today } from './support/play'

test('a jump that would make millions of facts asks first, and can be cancelled on the way @long', async ({ app }) => {
  const game = new Table()
  for (let index = 0; index < 30; index++) {
    const id = game.character(`Hand ${index}`, { hoursPerDay: 24 })
    for (let job = 0; job < 4; job++) game.assist(id, 10_000)
  }
  await openGame(app, game)
  const { page } = app
  const named = (name) => page.getByRole('dialog', { name })

  await button(page, 'Advance time').click()
  await fill(page, { 'How many': 30, Unit: 'years' })
  await button(dialog(page), 'Advance').click()
  await expect(named('This is a very long jump')).toContainText('about 2,000,000 lines', { timeout: 30_000 })
  await button(named('This is a very long jump'), 'Continue').click()
  await button(named('Time is passing'), 'Cancel').click()
  await expect(named('Advance time')).toContainText('Cancelled. No time has passed.')
  await button(named('Advance time'), 'Cancel').click()
  await expect(today(page)).toContainText('1 March 1492')
})
