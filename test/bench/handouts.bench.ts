import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { median, range } from 'es-toolkit'
import { fileTextOf } from '@shared/exchange/campaign-file'
import { launchApp, type App } from '../e2e/harness/app'
import { readPdf } from '../e2e/harness/pdf'
import prepare from '../e2e/harness/prepare'
import { button, fill, goTo } from '../e2e/support/gm'
import { Game } from '../support/campaign'
import { under, type Suite } from './suite'

const LINES_ON_A_PAGE = 35
const EVERY_LINE = { 'Include every line': true }

/** From the click on Save PDF to the file on disk, in the desktop edition over its stand-in for Electron. */
async function timeSaving(app: App, handout: string, choices: object, tries: number) {
  const { page } = app
  await goTo(page, 'Handouts')
  await page.getByRole('link', { name: handout }).click()
  await fill(page, choices, page.getByRole('main'))
  await page.locator('[aria-busy=false] iframe').waitFor()
  const times: number[] = []
  let path = ''
  for (let count = 0; count < tries; count++) {
    let began = 0
    const click = () => ((began = performance.now()), button(page, 'Save PDF').dispatchEvent('click'))
    path = await app.savedFile(click)
    times.push(performance.now() - began)
  }
  return { ms: median(times), pages: (await readPdf(path)).pages }
}

const suite: Suite = async ({ smoke }) => {
  prepare()
  const game = new Game()
  for (const [name, pages] of Object.entries(smoke ? { Short: 2, Long: 3 } : { Short: 10, Long: 100 })) {
    const from = game.character(name)
    game.queue(from)
    for (const line of range(pages * LINES_ON_A_PAGE))
      game.run({ type: 'money.move', from, to: ['outside'], cp: 7, note: `Charcoal, sack ${line + 1}` })
  }
  const folder = mkdtempSync(join(tmpdir(), 'guildwright-bench-'))
  const app = await launchApp({ edition: 'desktop' })
  try {
    const file = join(folder, 'bench.guildwright')
    writeFileSync(file, await fileTextOf(game))
    await app.chooseFile(file, () => app.page.getByRole('button', { name: 'Import a campaign' }).click())
    await app.page.getByRole('heading', { name: 'Guild hall' }).waitFor()
    const tries = smoke ? 1 : 5
    const one = await timeSaving(app, 'Character summary', {}, tries)
    const short = await timeSaving(app, 'Treasury statement', { 'Treasury or purse': 'Short', ...EVERY_LINE }, tries)
    const long = await timeSaving(app, 'Treasury statement', { 'Treasury or purse': 'Long', ...EVERY_LINE }, tries)
    assert.equal(one.pages, 1)
    assert.ok(long.pages > short.pages)
    return [
      { work: 'A one-page handout, from the click to the PDF on disk', ours: one.ms, target: under(500, one.ms) },
      { work: `A statement of ${short.pages} pages`, ours: short.ms },
      {
        work: `A statement of ${long.pages} pages`,
        ours: long.ms,
        target: { text: 'no slower for each page', met: long.ms / long.pages <= short.ms / short.pages },
      },
    ]
  } finally {
    await app.close()
    rmSync(folder, { recursive: true })
  }
}

export default suite
