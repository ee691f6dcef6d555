import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { launchApp } from './harness/app'
import { built } from './harness/paths'

test.use({ edition: 'browser' })

const build = (page) => page.evaluate(() => document.documentElement.dataset.build)

test('the browser edition installs, takes a new build at once, and works with no server @long', async ({}, testInfo) => {
  const site = testInfo.outputPath('site')
  cpSync(built('renderer'), site, { recursive: true })
  const edit = (file, from, to) =>
    writeFileSync(join(site, file), readFileSync(join(site, file), 'utf8').replace(from, to))
  const app = await launchApp({ site, serviceWorker: true })
  try {
    // It first caches every file of the app, one at a time.
    await app.page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 })
    const devtools = await app.page.context().newCDPSession(app.page)
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] })

    edit('index.html', '<html', '<html data-build="second"')
    await app.page.reload()
    expect(await build(app.page)).toBe('second')

    // Chromium keeps a new worker waiting for minutes if the old one is busy, as it is while the app preloads its screens.
    await app.page.goto(new URL('no-eval.js', app.page.url()).href)
    edit('service-worker.js', /(index\.html.,revision:.)/, '$1second')
    await app.page.evaluate(async () => {
      const replaced = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve))
      await (await navigator.serviceWorker.ready).update()
      await replaced
    })

    await app.stopServer()
    await app.restart()
    expect(await build(app.page)).toBe('second')
    await expect(app.page.getByRole('heading').first()).toBeVisible()
    expect(app.problems).toEqual([])
  } finally {
    await app.close()
  }
})
