import { button, fill, send } from '../e2e/support/gm'
import { inApp } from './in-app'
import { timed } from './stopwatch'

/** The times from pressing Advance to the story of a year, which is undone after each. */
export const timesOfAYear = (game, repeats: number) =>
  inApp(game, async ({ page }) => {
    page.setDefaultTimeout(300_000)
    const times: number[] = []
    for (let left = repeats; left > 0; left--) {
      await button(page, 'Advance time').click()
      await fill(page, { 'How many': 1, Unit: 'years' })
      await page.waitForTimeout(500)
      const {
        times: [ms],
      } = await timed(
        page,
        `stopwatch(
        () => document.querySelector('[role=dialog] [type=submit]').click(),
        () => [...document.querySelectorAll('[role=dialog] h2')].some((title) => title.textContent.includes('What happened')),
      )`,
      )
      times.push(ms)
      await send(page, 'Done')
      await button(page, 'Undo').click()
      await button(page, 'Redo').click({ trial: true })
    }
    return times
  })
