import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { open, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { beginDraft, writeAtomically } from '../../src-main/services/atomic-file'
import { Drafts } from '../../src-main/services/drafts'
import { explain } from '../../src-main/services/failures'
import { ReadableFiles } from '../../src-main/services/readable-files'
import { Settings } from '../../src-main/services/settings'
import { scratchFolder } from './scratch'

vi.mock('node:fs/promises', { spy: true })

const systemError = (code) => Object.assign(new Error(code), { code })

function existingFile(content = 'old') {
  const folder = scratchFolder()
  const path = join(folder, 'a.csv')
  writeFileSync(path, content)
  return { folder, path, content: () => readFileSync(path, 'utf8') }
}

describe('a draft', () => {
  test('replaces the file only when committed', async () => {
    const { folder, path, content } = existingFile()
    const draft = await beginDraft(path)
    await draft.write('ne')
    await draft.write('w')
    expect(content()).toBe('old')
    expect(await draft.commit()).toBe(path)
    expect([content(), readdirSync(folder)]).toEqual(['new', ['a.csv']])
  })

  test('that filled the disk says so, leaves nothing, and cannot be committed', async () => {
    const { folder, path, content } = existingFile()
    const draft = await beginDraft(path)
    const file = await vi.mocked(open).mock.results.at(-1).value
    vi.spyOn(file, 'appendFile').mockRejectedValueOnce(systemError('ENOSPC'))
    expect(await draft.write('new').catch(explain)).toMatch(/^The disk is full/)
    await expect(draft.commit()).rejects.toThrow()
    expect([content(), readdirSync(folder)]).toEqual(['old', ['a.csv']])
  })

  test('waits for a file that a virus scanner holds', async () => {
    const { path, content } = existingFile()
    vi.mocked(rename).mockRejectedValueOnce(systemError('EBUSY')).mockRejectedValueOnce(systemError('EPERM'))
    await writeAtomically(path, 'new')
    expect(content()).toBe('new')
  })

  test('blames the program that holds a file on Windows, not its permissions', async () => {
    const { folder, path, content } = existingFile()
    const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
    vi.mocked(rename).mockRejectedValue(systemError('EPERM'))
    onTestFinished(() => [platform, vi.mocked(rename)].forEach((mock) => mock.mockRestore()))
    expect(await writeAtomically(path, 'new').catch(explain)).toMatch(/^a\.csv is open in another program/)
    expect([content(), readdirSync(folder)]).toEqual(['old', ['a.csv']])
  })

  test('does not replace a folder', async () => {
    const folder = scratchFolder()
    mkdirSync(join(folder, 'a.csv'))
    await expect(writeAtomically(join(folder, 'a.csv'), 'new')).rejects.toThrow()
    expect(readdirSync(folder)).toEqual(['a.csv'])
  })

  test('is discarded with its page', async () => {
    const { folder, path } = existingFile()
    const drafts = new Drafts()
    const handle = drafts.add(await beginDraft(path))
    await drafts.discardAll()
    expect(readdirSync(folder)).toEqual(['a.csv'])
    await expect(drafts.commit(handle)).rejects.toThrow('no longer being saved')
  })
})

describe('reading', () => {
  test('goes by offset, and stops if the file changes', async () => {
    const { path } = existingFile('abcdef')
    const files = new ReadableFiles()
    const { handle, ...file } = await files.grant(path)
    expect(file).toEqual({ name: 'a.csv', size: 6 })
    expect(new TextDecoder().decode(await files.read(handle, 4))).toBe('ef')
    expect(await files.read(handle, 99)).toHaveLength(0)
    appendFileSync(path, 'g')
    await expect(files.read(handle, 0)).rejects.toThrow('a.csv changed while it was being read')
  })

  test('needs a file, and one that was granted', async () => {
    const { folder, path } = existingFile()
    await expect(new ReadableFiles().grant(folder)).rejects.toThrow('is not a file')
    await expect(new ReadableFiles().read(path, 0)).rejects.toThrow('no longer open')
  })
})

test('settings start afresh from a damaged file, and last', async () => {
  const { path } = existingFile('{"backupFolder": 7')
  const settings = new Settings(path)
  expect(settings.values).toEqual({})
  await settings.update({ backupFolder: 'a' })
  await settings.update({ lastFolder: 'b' })
  expect(new Settings(path).values).toEqual({ backupFolder: 'a', lastFolder: 'b' })
})
