import { randomUUID } from 'node:crypto'
import { open, readdir, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { retry } from 'es-toolkit'
import { codeOf } from './failures'

/** A file being written. Until `commit` succeeds, whatever had its name is untouched. */
export interface Draft {
  write(data: string | Uint8Array): Promise<void>
  /** Gives the file's path. */
  commit(): Promise<string>
  /** Safe to call at any time, and more than once. */
  discard(): Promise<void>
}

export const isDraftName = (name: string) => /^\.guildwright-[\da-f-]{36}\.tmp$/.test(name)

const ABANDONED_AFTER_MS = 3_600_000

/** Clears away the half-written files that a power cut leaves. */
export async function sweepDrafts(folder: string, now: number): Promise<void> {
  for (const name of (await readdir(folder)).filter(isDraftName)) {
    const path = join(folder, name)
    if ((await stat(path)).mtimeMs < now - ABANDONED_AFTER_MS) await rm(path)
  }
}

/** On Windows, virus scanners and indexers hold a new file for a moment. */
const isHeldBriefly = (error: unknown) => ['EPERM', 'EBUSY'].includes(codeOf(error))

async function replace(temporary: string, path: string): Promise<void> {
  try {
    await retry(() => rename(temporary, path), { retries: 10, delay: 100, shouldRetry: isHeldBriefly })
  } catch (cause) {
    // The draft was written beside it, so the folder's permissions are not the cause.
    if (process.platform !== 'win32' || codeOf(cause) !== 'EPERM') throw cause
    throw new Error(
      `${basename(path)} is open in another program, or marked read-only. Close it there, or choose another name.`,
      { cause },
    )
  }
}

export async function beginDraft(path: string): Promise<Draft> {
  const temporary = join(dirname(path), `.guildwright-${randomUUID()}.tmp`)
  const file = await open(temporary, 'wx')

  async function discard() {
    await file.close()
    await rm(temporary, { force: true })
  }

  // A draft with a hole in it must never be committed.
  async function fail(error: unknown): Promise<never> {
    await discard().catch(() => {})
    throw error
  }

  async function commit() {
    await file.sync()
    await file.close()
    await replace(temporary, path)
    return path
  }

  return { write: (data) => file.appendFile(data).catch(fail), commit: () => commit().catch(fail), discard }
}

export async function writeAtomically(path: string, data: string | Uint8Array): Promise<string> {
  const draft = await beginDraft(path)
  await draft.write(data)
  return draft.commit()
}
