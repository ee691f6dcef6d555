import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileTextOf } from '@shared/exchange/campaign-file'
import { launchApp, type App } from '../e2e/harness/app'
import { STOPWATCH } from './stopwatch'

/** Measures in the browser edition, with a campaign open and the stopwatch in the page. */
export async function inApp<Result>(game, measure: (app: App) => Promise<Result>) {
  const folder = mkdtempSync(join(tmpdir(), 'guildwright-bench-'))
  const file = join(folder, 'bench.guildwright')
  writeFileSync(file, await fileTextOf(game))
  const app = await launchApp()
  try {
    await app.chooseFile(file, () => app.page.getByRole('button', { name: 'Import a campaign' }).click())
    await app.page.getByRole('heading', { name: 'Guild hall' }).waitFor({ timeout: 300_000 })
    await app.page.evaluate(STOPWATCH)
    return await measure(app)
  } finally {
    await app.close()
    rmSync(folder, { recursive: true })
  }
}
