import assert from 'node:assert'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { median } from 'es-toolkit'
import { launchApp } from '../e2e/harness/app'
import prepare from '../e2e/harness/prepare'
import { button, dialog, fill, goTo } from '../e2e/support/gm'
import { writeLongCampaign } from './long-campaign'
import { STOPWATCH, timed } from './stopwatch'
import { medianMs, under, type Row, type Suite } from './suite'

const REPEATS = 5
const press = (text) =>
  `() => [...document.querySelectorAll('button')].findLast((each) => (each.ariaLabel ?? each.textContent).trim().startsWith('${text}')).click()`
const shows = (text, where = 'main') => `() => document.querySelector('${where}')?.textContent.includes('${text}')`

async function time(page, act, done) {
  await page.waitForTimeout(400)
  return (await timed(page, `stopwatch(${act}, ${done})`)).times[0]
}

async function medianOf(measure) {
  const times = []
  for (let left = REPEATS; left > 0; left--) times.push(await measure())
  return median(times)
}

/** The peer's time for `bal`, once its balances are seen to be ours. */
function peerMs(journal, game, smoke) {
  const bal = () => execFileSync('ledger', ['-f', journal, 'bal', '--flat', '--no-total'], { encoding: 'utf8' })
  const theirs = bal()
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
  const ours = Object.entries(game.state.balances).map(([account, { coin }]) => [account, coin])
  assert.deepEqual(Object.fromEntries(theirs.map(([cp, account]) => [account, Number(cp)])), Object.fromEntries(ours))
  return medianMs(bal, { smoke })
}

/** The time that a task takes, and the most memory that any one page's process holds meanwhile, in MB. */
async function watched(task) {
  let peak = 0
  const sampler = setInterval(() => {
    const pages = execFileSync('ps', ['-eo', 'rss,args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => /--type=renderer.*guildwright-/.test(line))
    peak = Math.max(peak, ...pages.map((line) => parseInt(line) / 1024))
  }, 500)
  const began = performance.now()
  await task().finally(() => clearInterval(sampler))
  return { ms: performance.now() - began, mb: peak }
}

async function opening(app, game) {
  return medianOf(async () => {
    // A launch that opens no campaign, so that each opening is a cold one.
    await app.page.evaluate(`localStorage.removeItem('lastCampaign'), history.replaceState(null, '', '/')`)
    await app.page.reload()
    await app.page.getByRole('heading', { name: 'Your campaigns' }).waitFor()
    await app.page.evaluate(STOPWATCH)
    return time(app.page, press('Test'), shows(game.words([{ cp: game.balance('c1') }])))
  })
}

async function everyday(page) {
  const times = { edit: [], undo: [], ledger: [], search: [], history: [] }
  for (let left = REPEATS; left > 0; left--) {
    await page.evaluate(`location.hash = '/characters/c1'`)
    await button(page, 'Set to').click()
    await fill(page, { 'Amount on the sheet': '12,345 gp' })
    const set = shows('12,345 gp', '[data-testid=balance]')
    times.edit.push(await time(page, `() => document.querySelector('[role=dialog] [type=submit]').click()`, set))
    times.undo.push(await time(page, press('Undo'), `() => !(${set})()`))
    await goTo(page, 'Workshops')
    times.ledger.push(await time(page, `() => (location.hash = '/ledger')`, shows('Time passed')))
    await page.keyboard.press('Control+k')
    await dialog(page).getByRole('option').first().waitFor()
    times.search.push(
      await time(
        page,
        `() => document.execCommand('insertText', false, 'crafter 37')`,
        shows('Crafter 37', '[role=dialog]'),
      ),
    )
    // Only the oldest lines of the ledger hold these words.
    const oldest = `() => { document.activeElement.select(); document.execCommand('insertText', false, 'opening balance') }`
    times.history.push(await time(page, oldest, shows('Opening balance', '[role=dialog]')))
    await page.keyboard.press('Escape')
    await dialog(page).waitFor({ state: 'hidden' })
  }
  const names = {
    edit: 'An edit',
    undo: 'An undo',
    ledger: 'A ledger page',
    search: 'A search',
    history: 'A search of history',
  }
  return Object.entries(times).map(([key, each]) => ({
    work: `${names[key]}, at 100,000 facts`,
    ours: median(each),
    target: under(100, median(each)),
  }))
}

async function checking(page) {
  await page.evaluate(`location.hash = '/settings/safekeeping'`)
  return medianOf(async () => {
    await button(page, 'Check this campaign').click({ trial: true })
    return time(page, press('Check this campaign'), shows('All is in order'))
  })
}

async function withCampaign(facts, withJournal, measure) {
  const folder = mkdtempSync(join(tmpdir(), 'long-campaign-'))
  const [file, journal] = [join(folder, 'long.guildwright'), join(folder, 'long.journal')]
  const game = await writeLongCampaign(facts, file, withJournal ? journal : undefined)
  const app = await launchApp()
  try {
    const { page } = app
    page.setDefaultTimeout(600_000)
    const imported = await watched(async () => {
      await app.chooseFile(file, () => page.getByRole('button', { name: 'Import a campaign' }).click())
      await page.getByRole('heading', { name: 'Guild hall' }).waitFor()
    })
    const open = await opening(app, game)
    // A new process, or the export's memory would take in what the import and the reloads left behind.
    await app.restart()
    app.page.setDefaultTimeout(600_000)
    await button(app.page, 'Export it now').waitFor()
    await app.page.evaluate(STOPWATCH)
    const exported = await watched(() => app.savedFile(() => button(app.page, 'Export it now').click()))
    return { imported, open, exported, ...(await measure?.(app.page, game, journal)) }
  } finally {
    await app.close()
    rmSync(folder, { recursive: true })
  }
}

const suite: Suite = async ({ smoke }) => {
  prepare()
  const small = await withCampaign(smoke ? 300 : 100_000, true, async (page, game, journal) => ({
    peer: { name: 'ledger bal', ms: await peerMs(journal, game, smoke) },
    check: await checking(page),
    rows: await everyday(page),
  }))
  const large = await withCampaign(smoke ? 600 : 1_000_000, false)
  const { peer } = small
  const faster = (times, ms) => ({ text: `${times} times faster`, met: peer.ms / ms >= times })
  const transfer = (name, key): Row[] => [
    { work: `${name} 100,000 facts`, ours: small[key].ms },
    {
      work: `${name} 1,000,000 facts`,
      ours: large[key].ms,
      target: { text: 'at most 12 times that', met: large[key].ms <= 12 * small[key].ms },
    },
    {
      work: 'The same, peak memory of the page',
      ours: large[key].mb,
      unit: 'MB',
      target: { text: 'under 500 MB', met: large[key].mb < 500 },
    },
  ]
  return [
    { work: 'Open 100,000 facts, to balances on screen', ours: small.open, peer, target: faster(5, small.open) },
    {
      work: 'Open 1,000,000 facts',
      ours: large.open,
      target: { text: 'at most twice that', met: large.open <= 2 * small.open },
    },
    { work: 'Check 100,000 facts by full replay', ours: small.check, peer, target: faster(2, small.check) },
    ...small.rows,
    ...transfer('Import', 'imported'),
    ...transfer('Export', 'exported'),
  ]
}
export default suite
