// What a release stored must open, whole, in every later one. The fixtures never change: add a migration instead.
import 'fake-indexeddb/auto'
import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { beforeAll, describe, expect, test } from 'vitest'
import { queueEntries } from '@shared/campaign/projects/status'
import { auditCampaign } from '@/storage/audit'
import { openDatabase } from '@/storage/database'
import { readArchive, readLedger } from '@/storage/history'
import { importCampaign, listCampaigns } from '@/storage/library'
import { StoredLedger } from '@/storage/stored-ledger'
import { Game } from '../support/campaign'
import { summarise } from '../support/campaign-summary'
import { openedFile } from '../support/files'
import { bringIn } from '../support/imports'

const pathOf = (name) => fileURLToPath(new URL(`../fixtures/version-1/${name}`, import.meta.url))
const fixture = (name) => readFileSync(pathOf(name), 'utf8')

const done = (request) =>
  new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }),
  )

/** Lays a dump down through IndexedDB itself, so that today's schema has no part in it. */
async function restoreDump(name, { version, stores }) {
  const opening = indexedDB.open(name, version)
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath })
      for (const { name, keyPath, ...options } of indexes) store.createIndex(name, keyPath, options)
      for (const row of rows) store.add(row)
    }
  }
  ;(await done(opening)).close()
}

async function count(iterable) {
  let total = 0
  while (!(await iterable.next()).done) total++
  return total
}

async function expectWhole(db) {
  const [{ id }] = await listCampaigns(db)
  const ledger = await StoredLedger.open(db, id)
  const { state: was, facts, closedProjects, formerItems } = JSON.parse(fixture('expected.json'))
  expect(ledger.state).toMatchObject(was)
  expect(await count(readLedger(db, id, {}))).toBe(facts)
  expect(await count(readArchive(db, id, 'closedProjects'))).toBe(closedProjects)
  expect(await count(readArchive(db, id, 'formerItems'))).toBe(formerItems)

  // Play goes on from where it stood: undo, redo, and work that was under way.
  await ledger.undo()
  await ledger.redo()
  expect(queueEntries(ledger.state)).toHaveLength(Object.keys(was.projects).length)
  const { facts: year } = await ledger.run({ type: 'time.advance', to: { count: 1, unit: 'years' } })
  expect(year.filter(({ kind }) => kind === 'itemMade').length).toBeGreaterThan(10)
  expect(await auditCampaign(db, id, ledger.state)).toMatchObject({ fault: null, agrees: true })
}

test('a version 1 campaign file opens', async () => {
  const db = await openDatabase('from a file')
  await importCampaign(db, openedFile(fixture('campaign.guildwright')))
  await expectWhole(db)
})

test('a version 1 database opens', async () => {
  await restoreDump('from a dump', JSON.parse(fixture('database.json')))
  await expectWhole(await openDatabase('from a dump'))
})

test('version 1 codex, catalog and house rules files open', () => {
  const game = new Game({ systems: ['guild', 'srd52'] })
  for (const name of ['codex.json', 'catalog.json', 'house-rules.json']) bringIn(game, fixture(name))
  const { ciphered: _, ...codex } = JSON.parse(fixture('codex.json')).codex
  expect(codex.recipes.length).toBeGreaterThan(1)
  expect(Object.values(game.state.codices)).toMatchObject([codex])
  expect(Object.values(game.state.catalog)).toMatchObject([{ name: 'Moon lantern', priceCp: 12_345 }])
  expect(game.state.settings.houseRules).toMatchObject(JSON.parse(fixture('house-rules.json')).systems)
})

/**
 * `shown/` holds what version 1 itself showed of each campaign. What was stored never changes. What follows 90 days
 * later changes only for a mended rule that the changelog names, and `vitest --update` then records it again.
 */
async function expectAsRecorded(db, id, name) {
  const ledger = await StoredLedger.open(db, id)
  const { stored, later } = await summarise(ledger)
  expect(stored).toEqual(JSON.parse(fixture(`shown/${name}.stored.json`)))
  await expect(`${JSON.stringify(later, null, 1)}\n`).toMatchFileSnapshot(pathOf(`shown/${name}.later.json`))
  expect(await auditCampaign(db, id, ledger.state)).toMatchObject({ fault: null, agrees: true })
}

async function imported(name) {
  const db = await openDatabase(name)
  return { db, id: await importCampaign(db, openedFile(fixture(`campaigns/${name}.guildwright`))) }
}

describe('a version 1 file shows what it showed, undoes and redoes, and plays on alike', () => {
  const names = readdirSync(pathOf('campaigns')).map((file) => file.replace('.guildwright', ''))

  test.each(names.filter((name) => name !== 'awkward-ingredient'))('%s', async (name) => {
    const { db, id } = await imported(name)
    await expectAsRecorded(db, id, name)
  })

  // Version 1 wrote this file and then refused it: the job's count of the ingredient "constructor" is not a number.
  // It is expected to fail until a migration mends that count.
  test.fails('awkward-ingredient', async () => {
    const { db, id } = await imported('awkward-ingredient')
    const ledger = await StoredLedger.open(db, id)
    await ledger.run({ type: 'project.cancel', id: 'p1' })
    expect(ledger.state.balances.c1).toMatchObject({ 'ingredient:constructor': 7, 'ingredient:brass': 7 })
  })
})

describe('a version 1 database of several campaigns shows what it showed, and plays on alike', () => {
  let db
  beforeAll(async () => {
    await restoreDump('several campaigns', JSON.parse(fixture('several-campaigns.database.json')))
    db = await openDatabase('several campaigns')
  })

  test.each([
    ['At the table', 'at-the-table'], // Its snapshot is some commits old.
    ['Waiting for dice', 'waiting-for-dice'],
    ['Banked days', 'banked-days'], // It has no snapshot.
    ['An awkward ingredient', 'awkward-ingredient'],
  ])('%s', async (title, name) => {
    const { id } = (await listCampaigns(db)).find((campaign) => campaign.name === title)
    await expectAsRecorded(db, id, name)
  })
})
