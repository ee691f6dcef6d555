import { median, range } from 'es-toolkit'
import { FORECAST_RUNS } from '@shared/campaign/forecast/plays'
import prepare from '../e2e/harness/prepare'
import { dialog, field, goTo, startProject } from '../e2e/support/gm'
import { Game } from '../support/campaign'
import { timesOfAYear } from './a-year'
import { busyGuild } from './busy-guild'
import { inApp } from './in-app'
import { timed } from './stopwatch'
import { under, type Suite } from './suite'

const FRAME_MS = 17
const BETWEEN_KEYS_MS = 150

function keystrokes(count: number) {
  const game = new Game({ systems: ['weekly'] })
  game.character('Smith', { gp: 100_000 })
  return inApp(game, async ({ page }) => {
    await startProject(page, { Item: 'Full plate' })
    await page.getByRole('img', { name: /Chance of being done/ }).waitFor()
    await (await field(dialog(page), 'Price')).focus()
    const times: number[] = []
    // Every price is new, so no odds are remembered.
    for (const gp of range(count).map((at) => 1501 + 337 * at)) {
      await page.waitForTimeout(BETWEEN_KEYS_MS)
      const {
        times: [ms],
      } = await timed(
        page,
        `{
        const cost = () => document.querySelector('[data-odds=cost]').textContent
        const before = cost()
        stopwatch(() => { document.activeElement.select(); document.execCommand('insertText', false, '${gp}') }, () => cost() !== before)
      }`,
      )
      times.push(ms)
    }
    return [
      { work: 'Keystroke to painted quote, median', ours: median(times), target: under(FRAME_MS, median(times)) },
      {
        work: `Keystroke to painted quote, worst of ${count}`,
        ours: Math.max(...times),
        target: under(50, Math.max(...times)),
      },
    ]
  })
}

async function aYear(crafters: number, repeats: number) {
  const ms = median(await timesOfAYear(busyGuild(crafters, 1), repeats))
  return [{ work: `A year for ${crafters} crafters, stored and told`, ours: ms, target: under(200, ms) }]
}

const aForecast = (crafters: number) =>
  inApp(busyGuild(crafters, 1), async ({ page }) => {
    await page.evaluate(`localStorage.setItem('forecastYears', '1')`)
    await page.getByText('Likely to end').first().waitFor()
    await goTo(page, 'Ledger')
    await page.waitForTimeout(500)
    const {
      times: [first, all],
      longestFrame,
    } = await timed(
      page,
      `{
      const runs = () => Number(document.querySelector('[data-runs]')?.dataset.runs)
      stopwatch(() => (location.hash = '/planner'), () => runs() > 0, () => runs() === ${FORECAST_RUNS})
    }`,
    )
    return [
      { work: `Forecast of ${crafters} crafters for a year, first figures`, ours: first, target: under(200, first) },
      { work: 'The same, all 1,000 runs', ours: all, target: under(2000, all) },
      { work: 'The same, longest gap between frames', ours: longestFrame, target: under(100, longestFrame) },
    ]
  })

const suite: Suite = async ({ smoke }) => {
  prepare()
  return [
    ...(await keystrokes(smoke ? 2 : 40)),
    ...(await aYear(smoke ? 2 : 50, smoke ? 1 : 5)),
    ...(await aForecast(smoke ? 1 : 12)),
  ]
}
export default suite
