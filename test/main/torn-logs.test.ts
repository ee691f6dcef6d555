import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { trimTornLogs } from '../../src-main/services/torn-logs'
import { scratchFolder } from './scratch'

const BLOCK = 32_768
const LOG = 'IndexedDB/guildwright_app_0.indexeddb.leveldb/000003.log'

const piece = (type, length) =>
  Buffer.concat([Buffer.from([1, 2, 3, 4, length & 255, length >> 8, type]), Buffer.alloc(length, 7)])

/** A record that leaves three bytes of padding in its block, one in three pieces, and a short one. */
const RECORDS = [
  piece(1, BLOCK - 10),
  Buffer.concat([Buffer.alloc(3), piece(2, BLOCK - 7), piece(3, BLOCK - 7), piece(4, 50)]),
  piece(1, 20),
]
const WHOLE = Buffer.concat(RECORDS)
const ENDS = [0, BLOCK - 3, 3 * BLOCK + 57, WHOLE.length]

function lengthAfterTrimming(contents, name = LOG, profile = scratchFolder()) {
  const path = join(profile, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, contents)
  trimTornLogs(profile)
  return readFileSync(path).length
}

test('a log that is cut anywhere keeps exactly its whole records', () => {
  const profile = scratchFolder()
  for (const near of [...ENDS, 2 * BLOCK, 3 * BLOCK]) {
    for (let cut = Math.max(0, near - 12); cut <= Math.min(WHOLE.length, near + 12); cut++)
      expect(lengthAfterTrimming(WHOLE.subarray(0, cut), LOG, profile)).toBe(ENDS.findLast((end) => end <= cut))
  }
})

test('the zeros that a power cut leaves are cut off, with the record that they interrupt', () => {
  expect(lengthAfterTrimming(Buffer.concat([WHOLE, Buffer.alloc(4096)]))).toBe(WHOLE.length)
  expect(lengthAfterTrimming(Buffer.concat([WHOLE.subarray(0, 2 * BLOCK), Buffer.alloc(4096)]))).toBe(ENDS[1])
})

test('damage in the middle of a log is left alone, since finished work lies after it', () => {
  const damaged = Buffer.concat([piece(1, 20), piece(9, 20), piece(1, 20)])
  expect(lengthAfterTrimming(damaged)).toBe(damaged.length)
})

test.each([
  ['IndexedDB/guildwright_app_0.indexeddb.leveldb/MANIFEST-000001', 27],
  ['Local Storage/leveldb/000003.log', 27],
  ['IndexedDB/guildwright_app_0.indexeddb.leveldb/000005.ldb', 37],
  ['Backups/000003.log', 37],
])('of a torn %s, %i bytes of 37 stay', (name, length) => {
  expect(lengthAfterTrimming(Buffer.concat([piece(1, 20), piece(1, 20)]).subarray(0, 37), name)).toBe(length)
})
