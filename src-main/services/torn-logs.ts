// Chromium keeps IndexedDB in LevelDB. A kill or a power cut can leave half a record at the end of its log. LevelDB
// passes over that at the next launch, but then writes on after it. At the launch after that the half record is in the
// middle of the log, where it counts as damage, and Chromium deletes the whole database.
// The format is at https://github.com/google/leveldb/blob/main/doc/log_format.md
import { existsSync, readdirSync, readFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'

const BLOCK_BYTES = 32_768
/** A checksum of four bytes, a length of two, and the type. */
const HEADER_BYTES = 7
/** A record that does not fit in its block is written in pieces. */
const TYPES = { whole: 1, firstPiece: 2, middlePiece: 3, lastPiece: 4 }

/** Where a log's last whole record ends. A log that is damaged in any other way is all kept. */
function lengthToKeep(log: Buffer): number {
  let wholeUntil = 0
  for (let at = 0; at + HEADER_BYTES <= log.length;) {
    const blockEnd = at - (at % BLOCK_BYTES) + BLOCK_BYTES
    const end = at + HEADER_BYTES + log.readUInt16LE(at + 4)
    const type = log.readUInt8(at + 6)
    // After a power cut, a file can end in zeros that were never written.
    if (end > blockEnd || !Object.values(TYPES).includes(type))
      return log.subarray(at).some(Boolean) ? log.length : wholeUntil
    if (end > log.length) break
    at = blockEnd - end < HEADER_BYTES ? blockEnd : end
    if (type === TYPES.whole || type === TYPES.lastPiece) wholeUntil = end
  }
  return wholeUntil
}

const pathsIn = (folder: string, pattern: RegExp) =>
  (existsSync(folder) ? readdirSync(folder) : []).filter((name) => pattern.test(name)).map((name) => join(folder, name))

/**
 * Cuts off what a crash left half written in a profile's databases. No finished transaction is in that part.
 * Call it while holding the single-instance lock, and before any page loads.
 */
export function trimTornLogs(profile: string): void {
  try {
    const databases = [...pathsIn(join(profile, 'IndexedDB'), /\.leveldb$/), join(profile, 'Local Storage', 'leveldb')]
    for (const path of databases.flatMap((folder) => pathsIn(folder, /^(\d+\.log|MANIFEST-\d+)$/))) {
      const log = readFileSync(path)
      const length = lengthToKeep(log)
      if (length < log.length) truncateSync(path, length)
    }
  } catch (error) {
    // A virus scanner may hold a file for a moment, which must not keep the app from opening.
    console.warn(error)
  }
}
