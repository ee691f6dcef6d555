import 'fake-indexeddb/auto'
import Dexie from 'dexie'
import { afterEach, expect, test, vi } from 'vitest'
import { auditCampaign } from '@/storage/audit'
import { openDatabase } from '@/storage/database'
import { listCampaigns } from '@/storage/library'
import { exportOldCampaign, findOldCampaigns, upgradeCampaign } from '@/storage/migrations'
import { declareOldStores } from '@/storage/migrations/old-stores'
import { StoredLedger } from '@/storage/stored-ledger'
import { restoreDump } from '../support/fixtures'
import { fixture } from '../support/version-1'

const dump = JSON.parse(fixture('several-campaigns.database.json'))
const rowsOf = (store) => dump.stores.find(({ name }) => name === store).rows
const { id, seq } = rowsOf('campaigns').find(({ name }) => name === 'Banked days')

afterEach(() => vi.restoreAllMocks())

/** Today's database over version 1's, with a connection that writes as an open version 1 tab does. */
async function opened() {
  const name = crypto.randomUUID()
  await restoreDump([name, dump])
  const oldTab = new Dexie(name)
  declareOldStores(oldTab)
  await oldTab.open()
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const write = (part) =>
    oldTab.transaction('rw', ['campaigns', 'rows'], async () => {
      const summary = await oldTab.campaigns.get(id)
      if ((summary?.seq ?? 0) !== part.seq - 1) return false
      await oldTab.campaigns.put({ ...summary, seq: part.seq })
      await oldTab.rows.put({ campaign: id, seq: part.seq, part: 1, json: JSON.stringify(part), tags: [] })
      return true
    })
  return { name, db: await openDatabase(name), write }
}

const renaming = (below) => ({
  ...{ seq: seq + 1, time: 0, label: 'Rename', below, part: 1, parts: 1, facts: [] },
  changes: [{ table: 'settings', before: { name: 'Banked days' }, after: { name: 'Renamed' } }],
})

async function oldFile(db) {
  let text = ''
  const campaign = (await findOldCampaigns(db)).find((each) => each.id === id)
  for await (const line of exportOldCampaign(db, campaign)) text += line
  return text
}

const countOf = (db, store) =>
  db
    .table(store)
    .filter((row) => (row.campaign ?? row.id) === id)
    .count()

async function expectUpgraded(db, lastSeq = seq) {
  expect(await listCampaigns(db)).toMatchObject([{ id, seq: lastSeq }])
  const { state } = await StoredLedger.open(db, id)
  expect(await auditCampaign(db, id, state)).toMatchObject({ fault: null, agrees: true })
  expect(await findOldCampaigns(db)).toHaveLength(rowsOf('campaigns').length - 1)
  for (const { name } of dump.stores) expect(await countOf(db, name)).toBe(0)
}

test('the backup made before an upgrade is the file that version 1 exported', async () => {
  expect(await oldFile((await opened()).db)).toBe(fixture('campaigns/banked-days.guildwright'))
})

test('a full disk at any write leaves the old campaign or the new one, whole', async () => {
  const { put } = IDBObjectStore.prototype
  let failures = 0
  for (let room = 0; ; room++) {
    const { db } = await opened()
    let writes = 0
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
      if (writes++ >= room) throw new DOMException('Full', 'QuotaExceededError')
      return put.apply(this, given)
    })
    const error = await upgradeCampaign(db, id).catch((error) => error)
    full.mockRestore()
    if (!error) break
    failures++
    expect(await countOf(db, db.rows.name)).toBe(0)
    expect(await listCampaigns(db)).toEqual([])
    expect(await oldFile(db)).toBe(fixture('campaigns/banked-days.guildwright'))
    await upgradeCampaign(db, id)
    await expectUpgraded(db)
  }
  expect(failures).toBeGreaterThan(seq)
}, 60_000)

test('half a copy, left by a crash, is thrown away', async () => {
  const { db } = await opened()
  await db.campaigns.put({ id, name: 'Half', seq: 0, savedAt: Date.now(), ready: false })
  await db.undone.put({ campaign: id, seq: 9999 })
  await upgradeCampaign(db, id)
  await expectUpgraded(db)
  expect(await db.undone.get([id, 9999])).toBeUndefined()
})

test('a version 1 tab’s write during the upgrade is taken in, and one after it fails', async () => {
  const { db, write } = await opened()
  let written
  await upgradeCampaign(db, id, { progress: () => (written ??= write(renaming(seq))) })
  expect(await written).toBe(true)
  expect(await write({ ...renaming(seq + 1), seq: seq + 2 })).toBe(false)
  await expectUpgraded(db, seq + 1)
  expect((await listCampaigns(db))[0].name).toBe('Renamed')
})

test('a damaged campaign is refused with the cause, and stays as it was', async () => {
  const { db, write } = await opened()
  await write(renaming(1))
  const before = await oldFile(db)
  await expect(upgradeCampaign(db, id)).rejects.toThrow('Its place in the history of undo and redo is wrong')
  expect(await oldFile(db)).toBe(before)
  expect(await listCampaigns(db)).toEqual([])
})

test('once a newer version takes the database, this one is told and can write no more', async () => {
  const [name, onTakenOver] = [crypto.randomUUID(), vi.fn()]
  const db = await openDatabase(name, onTakenOver)
  await restoreDump([name, { version: 30, stores: [] }])
  expect(onTakenOver).toHaveBeenCalledOnce()
  await expect(db.campaigns.put({ id })).rejects.toThrow('closed')
  await expect(openDatabase(name)).rejects.toThrow('newer Guildwright')
  expect(await indexedDB.databases()).toContainEqual({ name, version: 30 })
})
