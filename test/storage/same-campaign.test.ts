import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { LIMITS } from '@shared/core/limits'
import { freeName } from '@/features/campaigns/free-name'
import { auditCampaign } from '@/storage/audit'
import { openDatabase } from '@/storage/database'
import { exportCampaign, importCampaign, listCampaigns } from '@/storage/library'
import { bringUpToDate, findSameCampaign } from '@/storage/same-campaign'
import { StoredLedger } from '@/storage/stored-ledger'
import { Game } from '../support/campaign'
import { fileText, openedFile } from '../support/files'
import { playRandomly } from '../support/random-play'

const newDatabase = () => openDatabase(crypto.randomUUID())

/** A file of a game in which a character was added at each of these real times. */
async function played(times, options) {
  const game = new Game(options)
  for (const time of times) {
    game.time = time
    game.character('Ana')
  }
  return openedFile(await fileText(game))
}

async function exported(db) {
  let text = ''
  for await (const chunk of exportCampaign(db, (await listCampaigns(db))[0])) text += chunk
  return text
}

test.each([
  [[1], 'nothingNew', 1],
  [[1, 2], 'nothingNew', 2],
  [[1, 2, 3], 'ahead', 2],
  [[1, 5], 'parted', 1],
  [[1, 5, 6], 'parted', 1],
])('to a campaign played at 1 and 2, a file played at %j is: %s', async (times, standing, sharedUntil) => {
  const db = await newDatabase()
  const id = await importCampaign(db, await played([1, 2]))
  const match = await findSameCampaign(db, await played(times))
  expect(match).toMatchObject({ standing, sharedUntil, fileChangedAt: times.at(-1), campaign: { id } })
})

test('a campaign of the same name with another seed is another campaign', async () => {
  const db = await newDatabase()
  await importCampaign(db, await played([1]))
  expect(await findSameCampaign(db, await played([1], { seed: 'other' }))).toBeUndefined()
})

test('of several copies, the one that holds the most of the file is taken', async () => {
  const db = await newDatabase()
  const ids = []
  for (const times of [[1], [1, 2], [1, 7, 8, 9]]) ids.push(await importCampaign(db, await played(times)))
  const found = async (times) => ids.indexOf((await findSameCampaign(db, await played(times))).campaign.id)
  expect([await found([1, 2]), await found([1, 2, 3]), await found([1, 7])]).toEqual([1, 1, 2])
})

test.each([1, 2])('random campaign %i, brought up to date from its middle, is the same as the whole', async (seed) => {
  const { game } = playRandomly(seed, 120)
  const text = await fileText(game)
  const db = await newDatabase()
  const id = await importCampaign(db, openedFile(text), {}, game.commits.length >> 1)
  const { standing, campaign } = await findSameCampaign(db, openedFile(text))
  expect(standing).toBe('ahead')
  await bringUpToDate(db, campaign, openedFile(text))
  expect(await exported(db)).toBe(text)
  const { state } = await StoredLedger.open(db, id)
  expect(await auditCampaign(db, id, state)).toMatchObject({ fault: null, agrees: true })
})

test('nothing is added from a damaged file, or to a campaign that has changed meanwhile', async () => {
  const db = await newDatabase()
  const id = await importCampaign(db, await played([1]))
  const before = await exported(db)
  const ahead = await played([1, 2, 3])
  const { campaign } = await findSameCampaign(db, ahead)
  const cut = {
    ...ahead,
    chunks: async function* () {
      const chunks = []
      for await (const chunk of ahead.chunks()) chunks.push(chunk)
      yield Buffer.concat(chunks).subarray(0, -40)
    },
  }
  await expect(bringUpToDate(db, campaign, cut)).rejects.toThrow('cut short')
  expect(await exported(db)).toBe(before)

  await (await StoredLedger.open(db, id)).run({ type: 'campaign.rename', name: 'Changed' })
  await expect(bringUpToDate(db, campaign, ahead)).rejects.toThrow('changed in the meantime')
  expect((await findSameCampaign(db, ahead)).standing).toBe('parted')
})

test('a version 1 file is recognised, and can bring a campaign up to date', async () => {
  const file = openedFile(readFileSync(new URL('../fixtures/version-1/campaign.guildwright', import.meta.url), 'utf8'))
  const [db, whole] = [await newDatabase(), await newDatabase()]
  await importCampaign(whole, file)
  await importCampaign(db, file, {}, 5)
  await bringUpToDate(db, (await findSameCampaign(db, file)).campaign, file)
  expect(await exported(db)).toBe(await exported(whole))
  expect((await findSameCampaign(db, file)).standing).toBe('nothingNew')
})

test('a copy gets a name that is free, and not too long', () => {
  expect(freeName('Guild', ['Other'], 'copy')).toBe('Guild')
  expect(freeName('Guild', ['Guild', 'Guild (copy)'], 'copy')).toBe('Guild (copy 2)')
  const longest = 'x'.repeat(LIMITS.nameLength)
  expect(freeName(longest, [longest], 'copy')).toHaveLength(LIMITS.nameLength)
})
