import 'fake-indexeddb/auto'
import Dexie from 'dexie'
import { expect, test, vi } from 'vitest'
import { openDatabase } from '@/storage/database'
import { exportCampaign, importCampaign, listCampaigns } from '@/storage/library'
import { recoverCampaign } from '@/storage/recovery'
import { Game } from '../support/campaign'
import { fileText, openedFile } from '../support/files'

const newDatabase = () => openDatabase(crypto.randomUUID())

async function textOf(chunks) {
  let text = ''
  for await (const chunk of chunks) text += chunk
  return text
}

/** A stored campaign of five commits, and its file between any two of them. */
async function setUp() {
  const game = new Game()
  for (const name of ['Ana', 'Bo', 'Cy', 'Žofia']) game.character(name)
  const db = await newDatabase()
  await importCampaign(db, openedFile(await fileText(game)))
  const [campaign] = await listCampaigns(db)
  const textBetween = (after, seq) => textOf(exportCampaign(db, { ...campaign, seq }, {}, after))
  return { campaign, textBetween, between: async (after, seq) => openedFile(await textBetween(after, seq)) }
}

test('a backup and its recent changes give the whole campaign, under its own id', async () => {
  const { campaign, textBetween, between } = await setUp()
  const db = await newDatabase()
  await recoverCampaign(db, campaign, { backup: await between(0, 2), recent: await between(2, 5) })
  expect(await listCampaigns(db)).toMatchObject([{ id: campaign.id, seq: 5 }])
  expect(await textOf(exportCampaign(db, campaign))).toBe(await textBetween(0, 5))
})

test.each([1, 3])('changes after commit %i do not follow on from a backup of 2, and leave nothing', async (after) => {
  const { campaign, between } = await setUp()
  const db = await newDatabase()
  const files = { backup: await between(0, 2), recent: await between(after, 5) }
  await expect(recoverCampaign(db, campaign, files)).rejects.toThrow('Line')
  expect([await db.campaigns.count(), await db.rows.count()]).toEqual([0, 0])
})

test('a database that is deleted while in use is noticed', async () => {
  const onTakenOver = vi.fn()
  const db = await openDatabase('deleted in use', onTakenOver)
  // What Dexie does when Chromium closes the connection.
  db.close({ disableAutoOpen: false })
  await Dexie.delete('deleted in use')
  await listCampaigns(db)
  expect(onTakenOver).toHaveBeenCalled()
})
