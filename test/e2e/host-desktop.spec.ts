// What only the desktop host does, through the built preload and the built main.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { probeHost } from './harness/host-probe'
import { readPdf } from './harness/pdf'

test.use({ edition: 'desktop' })

let folder

test.beforeEach(async ({ app }, testInfo) => {
  folder = testInfo.outputPath('folder')
  mkdirSync(folder)
  await probeHost(app)
})

/** Runs `work` in the page while a dialog is answered, and gives its result or its error's message. */
async function outcome(app, path, work) {
  let result
  await app.answerDialog(path, async () => {
    result = await app.page.evaluate(`(${work})().catch((error) => error.message)`)
  })
  return result
}

const saveLedger = () => host.saveFile({ name: 'Ledger', kind: 'csv' }, ['new'])

test('a cancelled dialog gives null', async ({ app }) => {
  expect(await outcome(app, null, saveLedger)).toBeNull()
  expect(await outcome(app, null, () => host.openFile('import'))).toBeNull()
  expect(await outcome(app, null, () => host.makePdf({ name: 'a', html: '' }))).toBeNull()
  expect(await outcome(app, null, () => host.makePdfs([{ name: 'a', html: '' }]))).toBeNull()
  expect(await outcome(app, null, () => host.backups.chooseFolder())).toBeNull()
})

test('a save that is cancelled or fails leaves the old file, and nothing else', async ({ app }) => {
  const path = join(folder, 'Ledger.csv')
  writeFileSync(path, 'old')
  const cancelled = () => {
    const cancel = new AbortController()
    async function* endless() {
      for (let count = 0; ; count++) {
        if (count === 3) cancel.abort()
        yield 'x'.repeat(300_000)
      }
    }
    return host.saveFile({ name: 'Ledger', kind: 'csv' }, endless(), cancel.signal)
  }
  const failed = () => {
    async function* broken() {
      yield 'x'.repeat(300_000)
      throw new Error('The ledger is damaged.')
    }
    return host.saveFile({ name: 'Ledger', kind: 'csv' }, broken())
  }
  expect(await outcome(app, path, cancelled)).toBeNull()
  expect(await outcome(app, path, failed)).toBe('The ledger is damaged.')
  expect(await outcome(app, join(folder, 'unplugged', 'Ledger.csv'), saveLedger)).toMatch(/^That file or folder is not/)
  expect(readdirSync(folder)).toEqual(['Ledger.csv'])
  expect(readFileSync(path, 'utf8')).toBe('old')

  expect(await outcome(app, join(folder, 'Ledger'), saveLedger)).toEqual({ name: 'Ledger (2).csv' })
  expect(await outcome(app, path, saveLedger)).toEqual({ name: 'Ledger.csv' })
  expect(readFileSync(path, 'utf8')).toBe('new')
})

test('several PDFs go in one folder, and overwrite nothing', async ({ app }) => {
  writeFileSync(join(folder, 'Ash.pdf'), 'mine')
  const packet = () => host.makePdfs(['one', 'two'].map((html) => ({ name: 'Ash', html })))
  expect(await outcome(app, folder, packet)).toEqual({ name: 'folder' })
  expect(readFileSync(join(folder, 'Ash.pdf'), 'utf8')).toBe('mine')
  expect((await readPdf(join(folder, 'Ash (3).pdf'))).text).toBe('two')

  const pdfs = await app.pdfs(2, () => app.page.evaluate(packet))
  expect(pdfs.map(({ text }) => text).sort()).toEqual(['one', 'two'])
})

test('closing waits for a backup, which outlives the database and goes where the GM chose', async ({ app }) => {
  await app.page.evaluate(() => host.backups.write({ id: 'c1', name: 'Iron Guild' }, ['first']))
  expect(readdirSync(app.backupsFolder)).toHaveLength(1)

  expect(await outcome(app, folder, () => host.backups.chooseFolder())).toBe(folder)
  await app.page.evaluate(() =>
    host.onClosing(async () => {
      await new Promise((resolve) => setTimeout(resolve, 300))
      await host.backups.write({ id: 'c1', name: 'Iron Guild' }, ['last'])
    }),
  )
  await app.wipeDatabase()
  await probeHost(app)
  const found = await app.page.evaluate(async () => {
    const list = await host.backups.list()
    const file = await host.backups.open(list[0])
    return {
      list,
      folder: await host.backups.folder(),
      text: await new Blob(await Array.fromAsync(file.chunks())).text(),
    }
  })
  expect(found).toMatchObject({ list: [{ campaign: { id: 'c1', name: 'Iron Guild' }, size: 4 }], folder, text: 'last' })
})

test('menu items send their actions', async ({ app }) => {
  await app.page.evaluate(() => {
    globalThis.actions = []
    host.onMenu((action) => actions.push(action))
    const recent = [new Proxy({ id: 'c1', name: 'Hammer & Tongs' }, {})]
    host.setMenu({ recent, enabled: ['exportCampaign', 'undo', 'openCampaign'], playersWatching: false })
  })
  for (const label of ['Export Campaign', 'Undo', 'Hammer & Tongs']) await app.menu(label)
  await expect
    .poll(() => app.page.evaluate(() => actions))
    .toEqual([{ type: 'exportCampaign' }, { type: 'undo' }, { type: 'openCampaign', id: 'c1' }])
})

test('files opened from outside wait for a handler, and arrive once', async ({ app }) => {
  const [early, late] = ['early', 'late'].map((name) => join(folder, `${name}.guildwright`))
  for (const path of [early, late]) writeFileSync(path, '{}')
  await app.openFromOutside(early)
  await app.page.evaluate(() => {
    globalThis.names = []
    host.onFileOpened((file) => names.push(file.name))
  })
  await app.openFromOutside(late)
  await expect.poll(() => app.page.evaluate(() => names.sort())).toEqual(['early.guildwright', 'late.guildwright'])
})
