import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { parseOptions } from '../../src-main/launcher/options'
import { sandboxObstacle } from '../../src-main/launcher/sandbox'

vi.mock('node:child_process', () => ({ spawnSync: vi.fn() }))
vi.mock('node:fs', () => ({ statSync: vi.fn() }))

function obstacle({ uid = 1000, unshare = 1, helper = { uid: 1000, mode: 0o755 } }) {
  vi.spyOn(process, 'getuid').mockReturnValue(uid)
  spawnSync.mockReturnValue({ status: unshare })
  statSync.mockReturnValue(helper)
  return sandboxObstacle("/home/o'hara/electron")
}

describe.runIf(process.platform === 'linux')('the sandbox', () => {
  test('is kept with user namespaces, or with a helper that runs as root', () => {
    expect(obstacle({ unshare: 0 })).toBeNull()
    expect(obstacle({ helper: { uid: 0, mode: 0o4755 } })).toBeNull()
  })

  test('is dropped with neither, and the way to get it back is given', () => {
    expect(obstacle({})).toContain(String.raw`sudo chmod 4755 '/home/o'\''hara/chrome-sandbox'`)
    expect(obstacle({ helper: { uid: 1000, mode: 0o4755 } })).toContain('sudo chown root:root')
    expect(obstacle({ uid: 0, unshare: 0 })).toContain('ordinary user')
  })
})

test('--no-sandbox is an option', () => {
  expect(parseOptions(['--no-sandbox', 'a.guildwright'])).toMatchObject({ noSandbox: true, files: ['a.guildwright'] })
})
