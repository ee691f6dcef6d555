import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import fc from 'fast-check'
import { range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { backupName, parseBackupName } from '../../src-main/services/backup-names'
import { surplus } from '../../src-main/services/backup-rotation'
import { BackupStore } from '../../src-main/services/backup-store'
import { fileServices } from '../../src-main/services/file-services'
import { scratchFolder } from './scratch'

const MINUTE = 60_000
const DAY = 1440 * MINUTE
const NOON = Date.parse('2026-03-14T12:00Z')
const guild = { id: 'c1', name: 'Iron Guild' }

function setUp() {
  const folder = scratchFolder()
  const clock = { now: NOON }
  const launch = () =>
    new BackupStore(
      async () => folder,
      () => clock.now,
    )
  return { folder, clock, launch, store: launch() }
}

async function backUp(store, text, campaign = guild) {
  const draft = await store.begin(campaign)
  await draft.write(text)
  return draft.commit()
}

const contents = async (store, folder) => (await store.list()).map(({ id }) => readFileSync(join(folder, id), 'utf8'))

test("a backup's name gives back its campaign and time", () => {
  const text = fc.string({ unit: 'binary', minLength: 1, maxLength: 8 })
  fc.assert(
    fc.property(text, text, fc.integer({ min: 0, max: 4e12 }), (id, name, savedAt) => {
      expect(parseBackupName(backupName({ id, name }, savedAt))).toMatchObject({ campaign: { id }, savedAt })
    }),
    { seed: 1 },
  )
})

test('a year of hourly backups thins to the last ten, fourteen days and half a year of weeks', () => {
  let kept = []
  for (const hour of range(365 * 24)) {
    kept = [{ savedAt: NOON + hour * 60 * MINUTE }, ...kept]
    const doomed = surplus(kept)
    kept = kept.filter((backup) => !doomed.includes(backup))
  }
  const ages = kept.map(({ savedAt }) => (kept[0].savedAt - savedAt) / DAY)
  expect(ages.slice(0, 10).map((age) => Math.round(age * 24))).toEqual(range(10))
  expect(new Set(ages.filter((age) => age < 13).map(Math.floor)).size).toBe(13)
  expect(Math.ceil(ages.at(-1) / 7)).toBe(25)
  expect(kept.length).toBeLessThanOrEqual(50)
})

test("rotation touches only that campaign's own backups", async () => {
  const { folder, store } = setUp()
  expect(await store.list()).toEqual([])
  await backUp(store, 'other', { id: 'c2', name: guild.name })
  writeFileSync(join(folder, 'Iron Guild.guildwright'), 'an export')
  for (const count of range(12)) await backUp(store, `${count}`, { ...guild, name: `Renamed ${count}` })
  expect(await contents(store, folder)).toEqual([...range(11, 1, -1).map(String), 'other'])
  expect(readdirSync(folder)).toContain('Iron Guild.guildwright')
})

test('an unfinished or empty backup rotates nothing away', async () => {
  const { store } = setUp()
  for (const count of range(10)) await backUp(store, `${count}`)
  const before = await store.list()
  await expect(backUp(store, '')).rejects.toThrow('nothing to back up')
  const unfinished = await store.begin(guild)
  await unfinished.write('half')
  expect(await store.list()).toEqual(before)
  await unfinished.discard()
})

test('a backup that is being restored is kept', async () => {
  const { store } = setUp()
  const path = await store.open(basename(await backUp(store, 'wanted')))
  for (const count of range(11)) await backUp(store, `${count}`)
  expect(readFileSync(path, 'utf8')).toBe('wanted')
  await expect(store.open('../settings.json')).rejects.toThrow('That backup is gone')
})

test('the new backup is kept when the clock was set back', async () => {
  const { folder, store, clock, launch } = setUp()
  for (const count of range(10)) await backUp(store, `${count}`)
  clock.now -= MINUTE
  await backUp(launch(), 'newest')
  expect(await contents(store, folder)).toContain('newest')
})

test('a folder that has gone is reported, even after a restart, and made again only when asked', async () => {
  const data = scratchFolder()
  const chosen = scratchFolder()
  await backUp(fileServices(data).backups, 'first')
  rmSync(join(data, 'Backups'), { recursive: true })
  const { backups, backupFolder } = fileServices(data)
  await expect(backUp(backups, 'second')).rejects.toThrow('The backup folder has gone')

  await backupFolder.use(chosen)
  rmSync(chosen, { recursive: true })
  await expect(backUp(backups, 'third')).rejects.toThrow('The backup folder has gone')
  await expect(backups.list()).rejects.toThrow('The backup folder has gone')
  expect([existsSync(chosen), readdirSync(data)]).toEqual([false, ['settings.json']])

  await backupFolder.useStandard()
  await backUp(backups, 'fourth')
  expect(await contents(backups, join(data, 'Backups'))).toEqual(['fourth'])
})

test('what a power cut left is cleared away', async () => {
  const { folder, store } = setUp()
  await backUp(store, 'first')
  const left = join(folder, `.guildwright-${crypto.randomUUID()}.tmp`)
  writeFileSync(left, 'half')
  utimesSync(left, new Date(NOON - DAY), new Date(NOON - DAY))
  await backUp(store, 'second')
  expect(readdirSync(folder)).toHaveLength(2)
})

test('a campaign’s recent changes are kept until a backup of it is whole', async () => {
  const { handlers } = fileServices(scratchFolder())
  const other = { id: '../c2', name: 'Other' }
  async function written(handle) {
    await handlers.write({ handle, text: 'changes' })
    return handle
  }
  for (const campaign of [guild, other])
    await handlers.commit(await written(await handlers.beginRecentChanges(campaign)))
  const backup = await written(await handlers.beginBackup(guild))
  expect(await handlers.openRecentChanges(guild)).toMatchObject({ size: 7 })
  await handlers.commit(backup)
  expect(await handlers.openRecentChanges(guild)).toBeNull()
  expect(await handlers.openRecentChanges(other)).toMatchObject({ size: 7 })
})
