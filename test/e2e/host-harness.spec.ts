// The harness does what the journeys rely on it for.
import { listen } from '../../src-main/launcher/web-server'
import { expect, test } from './harness'

const createDatabase = (page, name) =>
  page.evaluate((name) => new Promise((done) => (indexedDB.open(name).onsuccess = () => done(true))), name)

const probes = (page) =>
  page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name).filter((name) => /^probe/.test(name)))

for (const edition of ['browser', 'desktop'] as const) {
  test.describe(`in the ${edition} edition`, () => {
    test.use({ edition })

    test('IndexedDB outlives a restart and a kill, but not a wipe or a fresh profile @long', async ({ app }) => {
      await createDatabase(app.page, 'probe')
      const first = app.page
      await app.restart()
      expect(first.isClosed()).toBe(true)
      await app.kill()
      expect(await probes(app.page)).toEqual(['probe'])
      await app.wipeDatabase()
      await createDatabase(app.page, 'probe after the wipe')
      expect(await probes(app.page)).toEqual(['probe after the wipe'])
      await app.freshProfile()
      expect(await probes(app.page)).toEqual([])
    })
  })
}

test.describe('a second tab', () => {
  test.use({ edition: 'browser' })

  test('shares the database, and its errors and outside requests are problems', async ({ app }) => {
    await createDatabase(app.page, 'probe')
    const tab = await app.newTab()
    expect(await probes(tab)).toEqual(['probe'])

    const other = await listen((_request, response) => response.end('elsewhere'), 0)
    await tab.evaluate(() => {
      console.error('logged')
      void Promise.reject(new Error('thrown'))
    })
    await expect.poll(() => app.problems.length).toBe(2)
    await tab.goto(other.url)
    await other.close()
    await expect
      .poll(() => app.problems.map((problem) => problem.split(':')[0]).sort())
      .toEqual(['Console error', 'Page error', 'Request outside the app'])
    app.problems.length = 0
  })
})
