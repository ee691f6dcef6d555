// Starts the app as a GM does, with nothing attached: packaged with its fuses, and through the `guildwright` command.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { build, Platform } from 'electron-builder'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import config from '../../electron-builder.config.js'
import { electronBinary } from '../../src-main/launcher/electron-binary'
import { makeScreen } from '../e2e/harness/screen'

const SAMPLE = resolve('resources/sample.guildwright')
const { name } = JSON.parse(readFileSync(SAMPLE, 'utf8').split('\n', 1)[0])
const scratch = mkdtempSync(join(tmpdir(), 'guildwright-'))
let screen

beforeAll(async () => void (screen = await makeScreen()))
afterAll(() => {
  screen?.close()
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
})

async function packagedApp() {
  const electronDist = dirname(electronBinary(resolve('.')))
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim()
  const changes = { electronDist, electronVersion, directories: { ...config.directories, output: scratch } }
  await build({ targets: Platform.LINUX.createTarget('dir'), config: { ...config, ...changes } })
  const folder = readdirSync(scratch).find((name) => name.endsWith('-unpacked'))
  return join(scratch, folder, 'guildwright')
}

/** Opens the sample campaign, presses Ctrl+C as a terminal does, and gives the backups that are left. */
async function backupsAfterCtrlC(command, args) {
  const data = mkdtempSync(join(scratch, 'data-'))
  // The packaged app's fuses, and the command, must each keep this from turning Electron into plain Node.
  const env = { ...process.env, ...screen.env, GUILDWRIGHT_DATA_DIR: data, ELECTRON_RUN_AS_NODE: '1' }
  const child = spawn(command, [...args, SAMPLE], { env, detached: true, stdio: ['ignore', 'inherit', 'inherit'] })
  const exit = once(child, 'exit')
  onTestFinished(() => void child.kill())
  const findWindow = () => screen.xdotool('search', '--onlyvisible', '--name', `^${name} `).catch(() => '')
  await expect.poll(findWindow, { timeout: 120_000, message: `a window named for ${name}` }).not.toBe('')
  process.kill(-child.pid, 'SIGINT')
  expect(await exit).toEqual([0, null])
  return readdirSync(join(data, 'Backups'))
}

const oneBackup = [expect.stringMatching(`^${name} .*\\.guildwright$`)]

test('the packaged app opens a campaign file, and backs it up on closing', { timeout: 600_000 }, async () => {
  expect(await backupsAfterCtrlC(await packagedApp(), ['--no-sandbox'])).toEqual(oneBackup)
})

test('Ctrl+C on the command leaves time for the closing backup', { timeout: 180_000 }, async () => {
  expect(await backupsAfterCtrlC(process.execPath, ['bin/guildwright.js'])).toEqual(oneBackup)
})
