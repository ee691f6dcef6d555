// What a release stored must open, whole, in every later one. The fixtures never change: add a migration instead.
import 'fake-indexeddb/auto'
import { readdirSync } from 'node:fs'
import { mapValues, omit, omitBy } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { queueEntries } from '@shared/campaign/projects/status'
import { withTodaysWording } from '@shared/migrations/version-1/job-wording'
import {
  activitiesFile,
  catalogFile,
  codexFile,
  facilitiesFile,
  houseRulesFile,
  marketsFile,
} from '@shared/exchange/import/shared-files'
import { SYSTEMS } from '@shared/rules/systems'
import { auditCampaign } from '@/storage/audit'
import { openDatabase } from '@/storage/database'
import { readArchive } from '@/storage/archives'
import { readLedger } from '@/storage/history'
import { importCampaign, listCampaigns } from '@/storage/library'
import { findOldCampaigns, upgradeCampaign } from '@/storage/migrations'
import { recoverCampaign } from '@/storage/recovery'
import { StoredLedger } from '@/storage/stored-ledger'
import { Game } from '../support/campaign'
import { summarise } from '../support/campaign-summary'
import { openedFile } from '../support/files'
import { bringIn } from '../support/imports'
import { fixturesOf, restoreDump } from '../support/fixtures'
import { fixture } from '../support/version-1'

async function upgraded(file, title) {
  const name = crypto.randomUUID()
  await restoreDump([name, JSON.parse(fixture(file))])
  const db = await openDatabase(name)
  const { id } = (await findOldCampaigns(db)).find((campaign) => !title || campaign.name === title)
  await upgradeCampaign(db, id)
  return { db, id }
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
  // A project now has only the fields of its phase, and some are renamed or reshaped.
  const kept = ({ waiting, attempt, onHand, base, stale, stream, entered: _, ...project }) => ({
    ...omitBy(project, (value) => value === null),
    lastWait: waiting,
    ...(attempt && { attempt }),
    ...(project.job && { onHand: { cp: onHand.cp }, base, stale, stream, job: withTodaysWording(project).job }),
  })
  expect(ledger.state).toMatchObject({
    ...was,
    projects: mapValues(was.projects, kept),
    // The totals that only the profit tables read are now summed from the ledger.
    recurring: mapValues(was.recurring, (charge) => omit(charge, ['chargedCp'])),
    commissions: mapValues(was.commissions, (each) => ({
      ...each,
      closed: each.closed && omit(each.closed, ['goodsCp']),
    })),
  })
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
  await expectWhole((await upgraded('database.json')).db)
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
 * `shown/` holds what that version itself showed of each campaign. What was stored never changes. What follows 90 days
 * later changes only for a mended rule that the changelog names, and `vitest --update` then records it again.
 */
async function expectAsRecorded({ db, id }, name, version = 1) {
  const { fixture, pathOf } = fixturesOf(version)
  const ledger = await StoredLedger.open(db, id)
  const { stored, later } = await summarise(ledger)
  expect(stored).toEqual(JSON.parse(fixture(`shown/${name}.stored.json`)))
  await expect(`${JSON.stringify(later, null, 1)}\n`).toMatchFileSnapshot(pathOf(`shown/${name}.later.json`))
  expect(await auditCampaign(db, id, ledger.state)).toMatchObject({ fault: null, agrees: true })
}

async function imported(name, version = 1) {
  const db = await openDatabase(crypto.randomUUID())
  const file = openedFile(fixturesOf(version).fixture(`campaigns/${name}.guildwright`))
  return { db, id: await importCampaign(db, file) }
}

const campaignsOf = (version) =>
  readdirSync(fixturesOf(version).pathOf('campaigns')).map((file) => file.replace('.guildwright', ''))

describe('a version 1 file shows what it showed, undoes and redoes, and plays on alike', () => {
  test.each(campaignsOf(1))('%s', async (name) => expectAsRecorded(await imported(name), name))

  // Version 1 wrote this file and then refused it: the job's count of the ingredient "constructor" is not a number.
  test('cancelling gives back an ingredient whose count version 1 spoiled', async () => {
    const { db, id } = await imported('awkward-ingredient')
    const ledger = await StoredLedger.open(db, id)
    await ledger.run({ type: 'project.cancel', id: 'p1' })
    expect(ledger.state.balances.c1).toMatchObject({ 'ingredient:constructor': 7, 'ingredient:brass': 7 })
  })
})

describe('a version 1 database of several campaigns shows what it showed, and plays on alike', () => {
  test.each([
    ['At the table', 'at-the-table'], // Its snapshot is some commits old.
    ['Waiting for dice', 'waiting-for-dice'],
    ['Banked days', 'banked-days'], // It has no snapshot.
    ['An awkward ingredient', 'awkward-ingredient'],
  ])('%s', async (title, name) => {
    await expectAsRecorded(await upgraded('several-campaigns.database.json', title), name)
  })
})

describe('what version 2 stored shows what it showed, undoes and redoes, and plays on alike', () => {
  const { fixture } = fixturesOf(2)

  test.each(campaignsOf(2))('the file of %s', async (name) => expectAsRecorded(await imported(name, 2), name, 2))

  test('a database, whose snapshot is some commits old', async () => {
    await restoreDump(['version 2', JSON.parse(fixture('database.json'))])
    const db = await openDatabase('version 2')
    for (const { id } of await findOldCampaigns(db)) await upgradeCampaign(db, id)
    const [{ id }] = await listCampaigns(db)
    await expectAsRecorded({ db, id }, 'pf1-party', 2)
  })

  test('a backup, with the changes made after it', async () => {
    const db = await openDatabase('version 2 backup')
    const [backup, recent] = ['backup', 'recent'].map((name) => openedFile(fixture(`backups/${name}.guildwright`)))
    await recoverCampaign(db, { id: 'lost', name: 'Lost' }, { backup, recent })
    await expectAsRecorded({ db, id: 'lost' }, 'pf1-party', 2)
  })

  test.each([
    ['codex', (state) => codexFile(Object.values(state.codices)[0], { withSecrets: true })],
    ['catalog', catalogFile],
    ['house-rules', houseRulesFile],
    ['activities', activitiesFile],
    ['facilities', facilitiesFile],
    ['markets', marketsFile],
  ])('a %s file gives back all that it held', (name, fileOf) => {
    const game = new Game({ systems: SYSTEMS.map(({ id }) => id) })
    bringIn(game, fixture(`shared/${name}.json`))
    const held = omit(JSON.parse(fixture(`shared/${name}.json`)), ['version', 'from'])
    expect(JSON.parse(fileOf(game.state))).toMatchObject(held)
  })
})
