import { median, sortBy } from 'es-toolkit'
import prepare from '../e2e/harness/prepare'
import { button, dialog } from '../e2e/support/gm'
import { everyAction, everyPage, settled } from '../e2e/support/tour'
import { crowdedCampaign } from './crowded-campaign'
import { inApp } from './in-app'
import { STOPWATCH, timed } from './stopwatch'
import { under, type Suite } from './suite'

const LIMIT_MS = 100
const LAUNCHES = 5
const SLOWEST_LISTED = 3

/**
 * Runs in the page. `ms` is the wait for an action's first result, or the longest freeze in the half second after it,
 * whichever is longer. A result is another page, a dialog or menu, or a stored change. `unmarked` is the longest part of
 * that time in which no sign of progress was on screen.
 */
const WAIT_FOR = `window.waitFor = async (act) => {
  const isBusy = () => document.querySelector('[data-busy], .animate-spin, [aria-busy=true], [role=dialog] [role=progressbar]')
  const signs = () => [
    document.querySelector('main h1'),
    document.querySelector('main nav [aria-current]'),
    [...document.querySelectorAll('[role=dialog], [role=menu]')].at(-1),
    document.querySelector('[role=option]')?.textContent,
    document.querySelector('[aria-label=Undo]')?.title,
  ]
  const before = signs()
  let began, shown = 0, last = 0, since = 0, wasBusy = false, unmarked = 0
  const { longestFrame } = await stopwatch(() => { began = performance.now(); act() }, () => {
    const now = performance.now() - began
    const arrives = !shown && signs().some((sign, at) => sign && sign !== before[at])
    if (wasBusy) since = now
    else unmarked = Math.max(unmarked, now - (arrives ? since : last))
    if (arrives) shown = now
    wasBusy = isBusy()
    last = now
    return now > (shown ? shown + 500 : 1000)
  })
  return { ms: Math.max(shown, longestFrame), unmarked }
}`

async function timeEverything(page) {
  const waits = []
  const note = async (name, act) => waits.push({ name, ...(await page.evaluate(`waitFor(() => { ${act} })`)) })
  async function press(name, element) {
    await element.evaluate((target) => (globalThis.target = target))
    await note(name, 'target.click()')
    await settled(page)
  }
  await page.evaluate(`${STOPWATCH}; ${WAIT_FOR}; location.hash = '/sessions'`)
  await settled(page)

  const done = new Set()
  const arrive = async (route) => {
    await note(route, `location.hash = ${JSON.stringify(route)}`)
    await settled(page)
  }
  for await (const { route, name } of everyPage(page, arrive)) {
    for await (const action of everyAction(page, route, done)) await press(`${action.name}, on ${name}`, action.element)
  }

  await arrive('/hall')
  await press('Search', button(page, 'Search'))
  for (const letter of 'dagger')
    await note('A letter typed in Search', `document.execCommand('insertText', false, '${letter}')`)
  await page.keyboard.press('Escape')
  await press('Advance time', button(page, 'Advance time'))
  await press('Advance a week', button(dialog(page), 'Advance'))
  await press('Close the story', button(dialog(page), 'Done'))
  await press('Undo the week', button(page, 'Undo'))
  await press('Redo the week', button(page, 'Redo'))
  return sortBy(waits, [({ ms }) => -ms])
}

/** The longest that the window is held while every stack in the campaign is sold. */
async function sellingEverything(page) {
  await page.evaluate(`location.hash = '/items'`)
  await button(page, 'Sell all shown').click()
  const [stacks] = (await dialog(page).getByRole('status').textContent()).trim().split(' for ')
  await settled(page)
  const { times, longestFrame } = await timed(
    page,
    `stopwatch(
      () => document.querySelector('[role=dialog] [type=submit]').click(),
      () => document.querySelector('[aria-label=Undo]').title.includes('Sell'),
    )`,
  )
  return [
    { work: `Sell ${stacks}`, ours: times[0] },
    { work: 'The same, longest gap between frames', ours: longestFrame, target: under(LIMIT_MS, longestFrame) },
  ]
}

async function launchMs(app) {
  await app.restart()
  // The page's own clock starts when it is asked for.
  return app.page.evaluate(`${STOPWATCH}
    stopwatch(() => {}, () => document.querySelector('main table')).then(() => performance.now())`)
}

const measure = async (size, crafters, smoke) =>
  inApp(await crowdedCampaign(crafters), async (app) => {
    const launches = []
    for (let left = smoke ? 1 : LAUNCHES; left > 0; left--) launches.push(await launchMs(app))
    const launch = {
      work: `${size}: launch to the Guild hall`,
      ours: median(launches),
      target: under(1000, median(launches)),
    }
    if (smoke) return [launch]
    const waits = await timeEverything(app.page)
    if (process.env.EVERY_WAIT) console.table(waits)
    const count = (key) => waits.filter((wait) => wait[key] >= LIMIT_MS).length
    const unit = `of ${waits.length}`
    return [
      launch,
      { work: `${size}: median of ${waits.length} pages and actions`, ours: median(waits.map(({ ms }) => ms)) },
      { work: `${size}: those that take ${LIMIT_MS} ms or more`, ours: count('ms'), unit },
      {
        work: `${size}: the same, with no progress shown`,
        ours: count('unmarked'),
        unit,
        target: { text: 'none', met: count('unmarked') === 0 },
      },
      ...waits.slice(0, SLOWEST_LISTED).map(({ name, ms }) => ({ work: `${size}: ${name}`, ours: ms })),
      ...(crafters > 0 ? await sellingEverything(app.page) : []),
    ]
  })

const suite: Suite = async ({ smoke }) => {
  prepare()
  return [...(await measure('Small', 0, smoke)), ...(await measure('Ten times', smoke ? 1 : 100, smoke))]
}
export default suite
