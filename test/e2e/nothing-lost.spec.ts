import { appendFileSync, existsSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Game } from '../support/campaign'
import { fileText } from '../support/files'
import { randomFrom } from '../support/random-seed'
import { expect, test } from './harness'
import { button, dialog, fill, goTo, openGame, row, section, send } from './support/gm'

function smallGame() {
  const game = new Game()
  game.character('Ana', { gp: 0 })
  return game
}

async function openPurse(page) {
  await goTo(page, 'Characters')
  await page.getByRole('link', { name: 'Ana' }).click()
}

/** The store that the screens call. */
const inStore = `document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('campaign')`

const balance = (page) => page.getByTestId('balance')

async function receive(page, amount) {
  await button(page, 'Receive').click()
  await fill(page, { Amount: amount })
  await send(page, 'Move')
}

async function safekeeping(page) {
  await goTo(page, 'Settings')
  await page.getByRole('link', { name: 'Backups' }).click()
}

async function check(page) {
  await safekeeping(page)
  await button(page, 'Check this campaign').click()
  return section(page, 'Check').getByRole('status')
}

/** Changes every record of one of the database's stores, as damage would. */
const tamper = (page, store, change) =>
  page.evaluate(
    ([name, source]) =>
      new Promise((resolve) => {
        indexedDB.open('guildwright').onsuccess = ({ target: { result: db } }) => {
          const transaction = db.transaction(name, 'readwrite')
          transaction.objectStore(name).openCursor().onsuccess = ({ target: { result: cursor } }) => {
            cursor?.update({ ...cursor.value, json: cursor.value.json.replaceAll(...source) })
            cursor?.continue()
          }
          transaction.oncomplete = () => resolve(db.close())
        }
      }),
    [store, change],
  )

test.describe('on the desktop', () => {
  test.use({ edition: 'desktop' })

  test('twenty kills in the middle of writing lose and tear no acknowledged commit @long', async ({ app }) => {
    test.setTimeout(400_000)
    const random = randomFrom(6)
    const game = smallGame()
    for (const name of ['Bo', 'Cy', 'Di'])
      game.queue(game.character(name), { days: 10_000 }, { activity: 'weekly.assist' })
    await openGame(app, game)

    // An advance is a commit of several rows.
    let acknowledged = 0
    for (let kill = 0; kill < 20; kill++) {
      const { page } = app
      const before = acknowledged
      page.on(
        'console',
        (message) => (acknowledged = Number(/^stored (\d+)$/.exec(message.text())?.[1] ?? acknowledged)),
      )
      await page.evaluate(`void (async () => {
      for (let turn = 0; ; turn++) {
        const command = turn % 4 ? { type: 'money.move', from: 'outside', to: ['c1'], cp: 1 } : { type: 'time.advance', to: { count: 50, unit: 'days' } }
        console.log('stored ' + (await ${inStore}.run(command)).seq)
      }
    })()`)
      await expect.poll(() => acknowledged, { intervals: [10] }).toBeGreaterThan(before)
      await page.waitForTimeout(random.int(0, 120))
      await app.kill()
      await app.page
        .getByRole('heading', { name: 'Guild hall' })
        .or(app.page.getByRole('button', { name: /^Test/ }))
        .click()
      await expect(app.page.getByTestId('today')).toBeVisible()
      const stored = await app.page.evaluate(`${inStore}.state.head.seq`)
      expect(stored).toBeGreaterThanOrEqual(acknowledged)
      acknowledged = stored
    }
    await expect(await check(app.page)).toContainText('All is in order')
  })

  test('half a record at the end of the database’s log costs nothing, then or at later launches @long', async ({
    app,
  }) => {
    await openGame(app, smallGame())
    await openPurse(app.page)
    await receive(app.page, '312 gp')
    const stores = join(app.dataFolder, 'IndexedDB')
    const log = readdirSync(stores, { recursive: true }).find((path) => /\d\.log$/.test(path))
    test.skip(!log, 'This Chromium keeps IndexedDB in SQLite, not LevelDB.')
    // A record that says it has 20 bytes, and has 3.
    await app.restart(() => appendFileSync(join(stores, log), Buffer.from([1, 2, 3, 4, 20, 0, 1, 9, 9, 9])))
    await openPurse(app.page)
    await receive(app.page, '1 gp')
    await app.restart()
    await expect(section(app.page, 'Crafters')).toContainText('313 gp')
  })

  test('a lost database is told, and comes back with the changes made since the last backup @long', async ({ app }) => {
    await openGame(app, smallGame())
    await app.restart()
    await openPurse(app.page)
    await receive(app.page, '312 gp')
    const recent = join(app.dataFolder, 'Recent changes')
    await expect.poll(() => existsSync(recent) && readdirSync(recent).join()).toMatch(/\.jsonl$/)
    await app.wipeDatabase('kill')

    const notice = () => app.page.getByRole('alert').filter({ hasText: 'The campaign database was lost' })
    await expect(notice()).toContainText('Test is back from its backups')
    await app.page.reload()
    await expect(notice()).toContainText('Test is back from its backups')
    await app.page.getByRole('button', { name: /^Test \d/ }).click()
    await expect(section(app.page, 'Crafters')).toContainText('312 gp')

    // With its later backups damaged, it comes back from the first, and says what is missing.
    await app.restart(() => {
      rmSync(join(app.dataFolder, 'IndexedDB'), { recursive: true })
      for (const name of readdirSync(app.backupsFolder).sort().slice(1))
        truncateSync(join(app.backupsFolder, name), 200)
    })
    await expect(notice()).toContainText('No backup held what came later: 1 change.')

    // A campaign that the GM deletes is no loss.
    await button(app.page, 'More for Test').click()
    await app.page.getByRole('menuitem', { name: 'Delete' }).click()
    await send(app.page, 'Delete')
    await expect(section(app.page, 'Your campaigns')).toHaveCount(0)
    await expect(notice()).toHaveCount(0)
    await app.restart()
    await expect(app.page.getByText('There is no campaign here, but there are backups.')).toBeVisible()
    await expect(notice()).toHaveCount(0)
    await button(app.page, 'Restore').first().click()
    await expect(section(app.page, 'Crafters')).toContainText('Ana')
  })

  test('backups go where the GM says, a failure is told, and restoring keeps the present', async ({
    app,
  }, testInfo) => {
    const { page } = app
    await openGame(app, smallGame())
    await safekeeping(page)
    const folder = testInfo.outputPath()
    await app.answerDialog(folder, () => button(page, 'Choose the folder').click())
    await expect(section(page, 'Backups')).toContainText(folder)
    await expect(row(page, 'Test')).toHaveCount(1)
    const written = readdirSync(folder, { recursive: true }).filter(
      (name) => /\.guildwright$/.test(name) && name !== 'set-up.guildwright',
    )
    expect(written).not.toEqual([])

    await openPurse(page)
    await receive(page, '7 gp')
    await safekeeping(page)
    await button(page, 'Restore').last().click()
    await expect(page.getByRole('banner')).toContainText('Test (restored)')
    await expect(section(page, 'Crafters')).toContainText('0 gp')
    await page.getByRole('link', { name: 'Guildwright' }).click()
    await page.getByRole('button', { name: /^Test \d/ }).click()
    await expect(section(page, 'Crafters')).toContainText('7 gp')

    await goTo(page, 'Settings')
    await app.answerDialog(join(folder, 'set-up.guildwright', 'inside a file'), () =>
      button(page, 'Export campaign').click(),
    )
    await expect(page.getByText('The campaign was not exported').first()).toBeVisible()
  })
})

test.describe('in a browser', () => {
  test.use({ edition: 'browser' })

  test('two tabs lose no write, and each sees the other’s @long', async ({ app }) => {
    await openGame(app, smallGame())
    const tabs = [app.page, await app.newTab()]
    for (const tab of tabs) await openPurse(tab)
    for (let round = 0; round < 3; round++) {
      for (const [index, tab] of tabs.entries()) {
        await button(tab, 'Receive').click()
        await fill(tab, { Amount: 10 ** index })
      }
      await Promise.all(tabs.map((tab) => send(tab, 'Move')))
    }
    for (const tab of tabs) await expect(balance(tab)).toHaveText('33 gp')
  })

  test('a write that fails is told, and is not shown as done', async ({ app }) => {
    const { page } = app
    await openGame(app, smallGame())
    await expect(page.getByText('It has never been exported.')).toBeVisible()
    await app.savedFile(() => button(page, 'Export it now').click())
    await expect(page.getByText('It was last exported just now.')).toBeVisible()

    await openPurse(page)
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype
      IDBObjectStore.prototype.put = function (...given) {
        if (this.name !== 'rows2') return put.apply(this, given)
        IDBObjectStore.prototype.put = put
        throw new DOMException('Full', 'QuotaExceededError')
      }
    })
    await button(page, 'Receive').click()
    await fill(page, { Amount: '5 gp' })
    await button(dialog(page), 'Move').click()
    await expect(dialog(page)).toContainText('There is no room left to store this')
    await expect(balance(page)).toHaveText('0 gp')
    await send(page, 'Move')
    await expect(balance(page)).toHaveText('5 gp')
    await expect(await check(page)).toContainText('All is in order')
  })

  test('the check finds a wrong snapshot and mends it, and names a damaged entry @long', async ({ app }) => {
    const game = smallGame()
    game.run({ type: 'purse.set', account: 'c1', cp: 4321 })
    await openGame(app, game)
    await tamper(app.page, 'snapshots2', ['"coin":4321', '"coin":9999'])
    await app.restart()
    const { page } = app
    await expect(await check(page)).toContainText('The screens disagree with the ledger')
    await button(page, 'Rebuild from the ledger').click()
    await expect(section(page, 'Check')).toContainText('All is in order')

    await tamper(page, 'rows2', ['"amount":4321', '"amount":4322'])
    await button(page, 'Check this campaign').click()
    await expect(section(page, 'Check')).toContainText('Entry 3: A balance does not follow')
  })

  test('a damaged file is refused with its line, and a cut one offers its whole commits', async ({ app }, testInfo) => {
    const { page } = app
    const game = smallGame()
    for (const cp of [100, 200]) game.run({ type: 'purse.set', account: 'c1', cp })
    const lines = (await fileText(game)).split('\n')
    async function importing(text) {
      writeFileSync(testInfo.outputPath('bad.guildwright'), text)
      await app.chooseFile(testInfo.outputPath('bad.guildwright'), () =>
        page.getByRole('button', { name: 'Import a campaign' }).click(),
      )
    }

    await importing(lines.toSpliced(2, 1).join('\n'))
    await expect(page.getByText('Line 3: A line is missing').first()).toBeVisible()
    await expect(section(page, 'Your campaigns')).toHaveCount(0)
    await importing(lines.slice(0, 5).join('\n').slice(0, -30))
    await expect(dialog(page)).toContainText('cut short at line 5')
    await send(page, 'Recover')
    await expect(section(page, 'Crafters')).toContainText('1 gp')
  })

  test('with no backups, a lost database is still told @long', async ({ app }) => {
    await openGame(app, smallGame())
    await app.wipeDatabase()
    await expect(app.page.getByRole('alert')).toContainText('Test could not be brought back')
    await button(app.page, 'Dismiss').click()
    await app.page.reload()
    await expect(app.page.getByRole('button', { name: 'Import a campaign' })).toBeVisible()
    await expect(app.page.getByRole('alert')).toHaveCount(0)
  })

  test('a database from a newer version is refused, untouched', async ({ app }) => {
    await openGame(app, smallGame())
    await app.page.goto(new URL('no-eval.js', app.url).href)
    await app.page.evaluate(
      () =>
        new Promise(
          (resolve) => (indexedDB.open('guildwright', 990).onsuccess = ({ target }) => resolve(target.result.close())),
        ),
    )
    await app.restart()
    await expect(app.page.getByRole('alert')).toContainText('saved by a newer Guildwright')
    expect(await app.page.evaluate(() => indexedDB.databases())).toContainEqual({ name: 'guildwright', version: 990 })
  })
})
