import { readdirSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { joinParts } from '@shared/campaign/ledger/parts'
import { redoCommit, undoCommit } from '@shared/campaign/ledger/undo'
import { readText } from '../support/files'
import { fixture, pathOf } from '../support/version-1'

const extra = vi.hoisted(() => ({ upgrade: null }))
vi.mock('@shared/migrations/version-1/records', async (original) => {
  const { upgradeRecord } = await original()
  return {
    upgradeRecord: (table, record, state) =>
      upgradeRecord(table, extra.upgrade?.(table, record, state) ?? record, state),
  }
})
afterEach(() => (extra.upgrade = null))

const FILES = readdirSync(pathOf('campaigns'))
const partsOf = (text) => text.trimEnd().split('\n').slice(1, -1).map(JSON.parse)

/** A version 1 file, with one more commit for each list of changes. */
function withChanges(text, ...lists) {
  const lines = text.trimEnd().split('\n').slice(0, -1)
  let seq = JSON.parse(lines.at(-1)).seq
  for (const changes of lists)
    lines.push(
      JSON.stringify({ below: seq, seq: ++seq, time: 0, label: 'Edit', part: 1, parts: 1, facts: [], changes }),
    )
  return [...lines, JSON.stringify({ end: true, commits: seq })].join('\n')
}

test.each(FILES)('every commit of %s keeps its number, time and label, and every fact its place', async (name) => {
  const text = fixture(`campaigns/${name}`)
  const outline = ({ changes: _, facts, below, ...header }) => ({
    nextUndo: below,
    ...header,
    facts: facts.map(({ at }) => at),
  })
  expect((await readText(text)).parts.map(outline)).toEqual(partsOf(text).map(outline))
})

test('fields with defaults are filled in, in records and in orders', async () => {
  const { state } = await readText(fixture('campaigns/every-activity.guildwright'))
  let dropped = 0
  extra.upgrade = (table, record) => {
    if (table === 'characters' && record.creditCp === 0)
      return (({ creditCp: _, ...rest }) => (dropped++, rest))(record)
    if (record.order?.per === 1) return (({ per: _, ...order }) => (dropped++, { ...record, order }))(record.order)
  }
  expect((await readText(fixture('campaigns/every-activity.guildwright'))).state).toEqual(state)
  expect(dropped).toBeGreaterThan(20)
})

test('an old undo or redo is exactly what today’s would be, even if an upgrade reads other records', async () => {
  extra.upgrade = (table, record, state) =>
    'notes' in record && table !== 'codices' ? { ...record, notes: `${state.clock.now}` } : record
  let compared = 0
  for (const text of FILES.map((name) => fixture(`campaigns/${name}`))) {
    const { parts } = await readText(text)
    const commitAt = (seq) => joinParts(parts.filter((part) => part.seq === seq))
    for (const { seq, undoes, redoes } of parts.filter((part) => part.part === 1 && (part.undoes ?? part.redoes))) {
      const { state } = await readText(text, seq - 1)
      const expected = (undoes ? undoCommit : redoCommit)(state, commitAt(undoes ?? redoes), 0)
      expect(commitAt(seq).changes).toEqual(expected.changes)
      compared += expected.changes.length
    }
  }
  expect(compared).toBeGreaterThan(20)
}, 60_000)

test('a change that does not start from the record as it was is refused, not smoothed over', async () => {
  const text = withChanges(fixture('campaigns/banked-days.guildwright'), [
    { table: 'characters', id: 'c1', before: { level: 77 }, after: { level: 78 } },
  ])
  await expect(readText(text)).rejects.toThrow('a state that the record was not in')
})

test.each([
  [{ table: '__proto__', id: 'c1', before: null, after: {} }, 'It is damaged'],
  [{ table: 'characters', id: '__proto__', before: null, after: { id: '__proto__' } }, 'It is damaged'],
  [{ table: 'clock', before: {}, after: null }, 'no records called'],
  [{ table: 'projects', id: 'p99', before: null, after: { id: 'p99' } }, 'It is damaged'],
  [{ table: 'characters', id: 'c1', before: {}, after: { level: 500 } }, 'It is damaged at “characters.level”'],
])('the damaged change %j is refused', async (change, message) => {
  await expect(readText(withChanges(fixture('campaigns/banked-days.guildwright'), [change]))).rejects.toThrow(message)
})

test('what version 1’s sums took out of range still opens', async () => {
  const text = fixture('campaigns/banked-days.guildwright')
  const { settings } = (await readText(text)).state
  const start = { ...settings.calendar.start, year: -1_000_001 }
  const { state } = await readText(
    withChanges(text, [
      { table: 'items', id: 'i90', before: null, after: { id: 'i90', name: 'Crown', owner: 'c1', valueCp: 5e14 } },
      { table: 'characters', id: 'c1', before: {}, after: { xp: 1.2e16, data: { d20: { reflex: 1e6 } } } },
      { table: 'settings', before: {}, after: { calendar: { ...settings.calendar, start } } },
    ]),
  )
  expect(state.items.i90.valueCp).toBe(5e14)
  expect(state.settings.calendar.start).toEqual(start)
  expect(state.characters.c1.xp).toBe(Number.MAX_SAFE_INTEGER)
  expect(state.characters.c1.data.d20.reflex).toBeLessThan(1000)
})
