import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { restoreDump } from '../support/fixtures'
import { fixture } from '../support/version-1'
import { expect, test } from './harness'
import { button, dialog, goTo, section } from './support/gm'

const dump = JSON.parse(fixture('database.json'))
const [{ id, name }] = dump.stores.find((store) => store.name === 'campaigns').rows

/** Leaves the profile as version 1 left it. */
async function asVersion1({ page }) {
  await expect(page.getByRole('button', { name: 'New campaign' })).toBeVisible()
  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase('guildwright').onsuccess = done)))
  await page.evaluate(restoreDump, ['guildwright', dump])
  await page.evaluate((id) => localStorage.setItem('lastCampaign', id), id)
}

async function expectInOrder(page) {
  await expect(page.getByRole('heading', { name: 'Guild hall' })).toBeVisible()
  await expect(page.getByRole('banner')).toContainText(name)
  await goTo(page, 'Settings')
  await page.getByRole('link', { name: 'Backups' }).click()
  await button(page, 'Check this campaign').click()
  await expect(section(page, 'Check')).toContainText('All is in order')
}

test.describe('on the desktop', () => {
  test.use({ edition: 'desktop' })

  test('a version 1 campaign is backed up as it was, upgraded and opened', async ({ app }) => {
    await asVersion1(app)
    await app.page.reload()
    await expectInOrder(app.page)
    const backup = readdirSync(app.backupsFolder).find((file) => file.includes('before the upgrade'))
    expect(readFileSync(join(app.backupsFolder, backup), 'utf8')).toBe(fixture('campaign.guildwright'))
    await expect(app.page.getByRole('cell', { name: `${name} (before the upgrade)`, exact: true })).toBeVisible()
  })
})

test.describe('in a browser', () => {
  test.use({ edition: 'browser' })

  test('an upgrade that runs out of room says so, offers the old file, and can be tried again @long', async ({
    app,
  }) => {
    const { page } = app
    await asVersion1(app)
    await page.addInitScript(() => {
      const { put } = IDBObjectStore.prototype
      IDBObjectStore.prototype.put = function (...given) {
        if (this.name !== 'snapshots2') return put.apply(this, given)
        IDBObjectStore.prototype.put = put
        throw new DOMException('Full', 'QuotaExceededError')
      }
    })
    await page.reload()
    await expect(page.getByRole('alert')).toContainText('There is no room left')
    const saved = await app.savedFile(() => button(page, 'Export').click())
    expect(readFileSync(saved, 'utf8')).toBe(fixture('campaign.guildwright'))

    await page.getByRole('link', { name: 'Leave it for later' }).click()
    await expect(page.getByText(`Not upgraded yet: ${name}`)).toBeVisible()
    await page.getByRole('link', { name: 'Upgrade' }).click()
    await expectInOrder(page)
  })

  test('an upgrade that is killed with its copy half made starts again @long', async ({ app }) => {
    const { page } = app
    await asVersion1(app)
    await app.page.addInitScript(() => {
      const { put } = IDBObjectStore.prototype
      IDBObjectStore.prototype.put = function (...given) {
        if (this.name !== 'snapshots2') return put.apply(this, given)
        console.log('half made')
        for (;;);
      }
    })
    const halfMade = page.waitForEvent('console', (message) => message.text() === 'half made')
    await page.reload({ waitUntil: 'commit' })
    await halfMade
    await app.kill()
    // The kill may have lost the note of which campaign was open.
    await app.page
      .getByRole('heading', { name: 'Guild hall' })
      .or(app.page.getByRole('button', { name: new RegExp(`^${name}`) }))
      .click()
    await expectInOrder(app.page)
  })

  test('a tab whose database a newer version takes asks to be reloaded', async ({ app }) => {
    const { page } = app
    await expect(page.getByRole('button', { name: 'New campaign' })).toBeVisible()
    await page.evaluate(restoreDump, ['guildwright', { version: 990, stores: [] }])
    await button(dialog(page), 'Reload').click()
    await expect(page.getByRole('alert')).toContainText('saved by a newer Guildwright')
  })
})
