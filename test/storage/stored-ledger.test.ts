import 'fake-indexeddb/auto'
import { chunk, range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { categoryOf } from '@shared/campaign/ledger/categories'
import { idsIn } from '@shared/campaign/ledger/facts'
import { dayOf } from '@shared/core/calendar'
import { auditCampaign, rebuildCaches } from '@/storage/audit'
import { openDatabase } from '@/storage/database'
import { readArchive } from '@/storage/archives'
import { anyUndoOrRedo, readLedger } from '@/storage/history'
import { deleteCampaign, exportCampaign, importCampaign, listCampaigns } from '@/storage/library'
import { partIn, writeParts } from '@/storage/rows'
import { StoredLedger } from '@/storage/stored-ledger'
import { Game } from '../support/campaign'
import { fileText, openedFile } from '../support/files'
import { playRandomly } from '../support/random-play'

async function all(iterable) {
  const list = []
  for await (const each of iterable) list.push(each)
  return list
}

async function stored(game) {
  const db = await openDatabase(crypto.randomUUID())
  const text = await fileText(game)
  return { db, text, id: await importCampaign(db, openedFile(text)) }
}

function standingCommits({ commits }) {
  const undone = new Set()
  for (const { undoes, redoes } of commits) undone[undoes ? 'add' : 'delete'](undoes ?? redoes)
  return commits.filter(({ seq, undoes, redoes }) => !undoes && !redoes && !undone.has(seq))
}

test.each([1, 2, 3])('random campaign %i reads the same through every index, and with no cache', async (seed) => {
  const { game } = playRandomly(seed, 200)
  const { db, id, text } = await stored(game)
  const facts = standingCommits(game)
    .flatMap((commit) => commit.facts)
    .reverse()
  const rolls = facts.filter((fact) => categoryOf(fact) === 'roll')
  const middle = dayOf(rolls[rolls.length >> 1].at)

  async function expectToRead(filter, passes) {
    const read = (await all(readLedger(db, id, filter))).map(({ fact }) => fact)
    expect(read).not.toEqual([])
    expect(read).toEqual(facts.filter(passes))
  }

  async function check() {
    await expectToRead({}, () => true)
    await expectToRead(
      { about: ['c1'], category: 'money' },
      (fact) => categoryOf(fact) === 'money' && idsIn(fact).includes('c1'),
    )
    await expectToRead({ from: middle }, ({ at }) => dayOf(at) >= middle)
    await expectToRead(
      { category: 'roll', to: middle },
      (fact) => categoryOf(fact) === 'roll' && dayOf(fact.at) <= middle,
    )
    await expectToRead(
      { category: 'roll', from: middle },
      (fact) => categoryOf(fact) === 'roll' && dayOf(fact.at) >= middle,
    )
    for (const [after, last] of range(0, game.commits.length, 7).map((seq) => [seq, seq + (seq % 5)]))
      expect(await anyUndoOrRedo(db, id, after, last)).toBe(
        game.commits.slice(after, last).some(({ undoes, redoes }) => undoes ?? redoes),
      )
    expect((await StoredLedger.open(db, id)).state).toEqual(game.state)
    return all(readArchive(db, id, 'closedProjects'))
  }
  const closed = await check()
  expect(closed).not.toEqual([])
  await rebuildCaches(db, id)
  expect(await check()).toEqual(closed)
  const parts = (await db.rows.toArray()).map((row) => ({ part: partIn(row), json: row.json }))
  await Promise.all(db.indexes.map((index) => index.clear()))
  for (const group of chunk(parts, 6 + seed)) await writeParts(db, id, group)
  expect(await check()).toEqual(closed)
  expect(await auditCampaign(db, id, game.state)).toMatchObject({ fault: null, agrees: true })
  expect((await all(exportCampaign(db, (await listCampaigns(db))[0]))).join('')).toBe(text)
})

test('two writers on one campaign lose no write, and cannot spend the same coin twice', async () => {
  const game = new Game()
  const ana = game.character('Ana', { gp: 1 })
  const { db, id } = await stored(game)
  const writers = [await StoredLedger.open(db, id), await StoredLedger.open(db, id)]
  const spending = Array.from({ length: 12 }, (_, turn) =>
    writers[turn % 2].run({ type: 'money.move', from: ana, to: ['outside'], cp: 10 }),
  )
  const results = await Promise.allSettled(spending)
  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(10)
  expect((await StoredLedger.open(db, id)).state.balances).toEqual({})
})

test('a refused or cancelled import, and a deleted campaign, leave nothing behind', async () => {
  const { db, id, text } = await stored(playRandomly(4, 60).game)
  await expect(importCampaign(db, openedFile(`${text}{}`))).rejects.toThrow('more after the closing line')
  await expect(importCampaign(db, openedFile(text), { signal: AbortSignal.abort() })).rejects.toThrow('abort')
  await deleteCampaign(db, id)
  expect(await Promise.all(db.tables.map((table) => table.count()))).toEqual(db.tables.map(() => 0))
})

test('a large sale pauses as it is decided and checked, and one cancelled at the last pause stores nothing', async () => {
  const game = new Game()
  const owner = game.character('Ada', { gp: 0 })
  const ids = Array.from({ length: 600 }, (_, n) =>
    game.add('items', { type: 'item.save', record: { name: `Sword ${n}`, owner, valueCp: 7 } }),
  )
  const { db, id } = await stored(game)
  const ledger = await StoredLedger.open(db, id)
  const sale = { type: 'item.sellAll', ids }

  const shares = []
  await ledger.run(sale, async (share) => void shares.push(share))
  expect(shares.filter((share) => share < 1)).toHaveLength(6)
  expect(shares.length).toBeGreaterThan(10)
  game.run(sale)
  expect(game.balance(owner)).toBe(4200)
  expect((await StoredLedger.open(db, id)).state).toEqual(game.state)

  await ledger.undo()
  const before = ledger.state
  let left = shares.length
  await expect(ledger.run(sale, async () => --left || Promise.reject(new Error('Cancelled')))).rejects.toThrow(
    'Cancelled',
  )
  expect(ledger.state).toBe(before)
  expect((await StoredLedger.open(db, id)).state).toEqual(before)
})
