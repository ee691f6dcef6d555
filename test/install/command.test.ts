// The `guildwright` command, installed outside the checkout. The stand-in for Electron needs a POSIX shell.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { listen } from '../../src-main/launcher/web-server'

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'guildwright-')))
afterAll(() => rmSync(scratch, { recursive: true, force: true }))

// `npm run` lends its children this checkout's tools, which a user's shell would not have.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter)
const shell = { ...process.env, PATH }

const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, env: shell })).stdout.trim()

async function tarball() {
  const output = await run('.', 'npm', 'pack', '--pack-destination', scratch)
  return join(scratch, output.split('\n').at(-1))
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const repository = mkdtempSync(join(scratch, 'repository-'))
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file))
  await run(repository, 'git', 'init')
  await run(repository, 'git', 'add', '.')
  await run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Test')
  return `git+${pathToFileURL(repository)}`
}

/** A server that has nothing, to be a taken port or a mirror without Electron. */
async function emptyServer() {
  const server = await listen((_request, response) => response.writeHead(404).end(), 0)
  onTestFinished(server.close)
  return server
}

describe.each([
  ['globally from npm pack', tarball, ['--global']],
  ['in a project from a git URL', gitUrl, []],
  // Without --install-links, npm links the command to a clone that it then deletes.
  ['globally from a git URL', gitUrl, ['--global', '--install-links']],
])('installed %s', (_how, source, flags) => {
  const prefix = mkdtempSync(join(scratch, 'prefix-'))
  const command = join(prefix, flags.includes('--global') ? 'bin' : 'node_modules/.bin', 'guildwright')

  beforeAll(async () => {
    await run(scratch, 'npm', 'install', ...flags, '--prefix', prefix, await source())
  })

  function start(args, env = {}) {
    const child = spawn(command, args, { cwd: scratch, env: { ...shell, ...env } })
    onTestFinished(() => void child.kill())
    const started = { output: '', exit: once(child, 'close').then(([code]) => code) }
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (started.output += data))
    return started
  }

  async function expectBrowserEdition(started) {
    await expect.poll(() => started.output, { timeout: 30_000 }).toMatch(/is at http:\/\/127\.0\.0\.1:\d+\//)
    const [url] = /(?<=is at )\S+/.exec(started.output)
    const page = await (await fetch(url)).text()
    expect(page).toContain('<title>Guildwright</title>')
    const script = await fetch(new URL(/type="module".*src="(.+?)"/.exec(page)[1], url))
    expect([script.status, script.headers.get('content-type')]).toEqual([200, 'text/javascript'])
  }

  function standIn(script) {
    const folder = join(prefix, 'stand-in')
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}`, { mode: 0o755 })
    return { ELECTRON_OVERRIDE_DIST_PATH: folder }
  }

  test('it starts Electron on the installed app', async () => {
    const env = { ...standIn(`printf '%s\\n' "$@" "node=$ELECTRON_RUN_AS_NODE"`), ELECTRON_RUN_AS_NODE: '1' }
    const started = start(['Iron Guild.guildwright'], env)
    expect(await started.exit).toBe(0)
    const [app, ...rest] = started.output
      .trim()
      .split('\n')
      .filter((line) => !/sandbox/.test(line))
    expect(app.startsWith(prefix)).toBe(true)
    expect(rest.slice(-2)).toEqual(['Iron Guild.guildwright', 'node='])
    const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'))
    expect(readFileSync(join(app, main), 'utf8')).toContain('requestSingleInstanceLock')
    expect(existsSync(join(app, 'out/preload/index.cjs'))).toBe(true)
  })

  test('a desktop app that fails is an error, with no fallback to hide it', async () => {
    const started = start([], standIn('exit 7'))
    expect(await started.exit).toBe(7)
    expect(started.output).toContain('The desktop app stopped (code 7)')
  })

  test('--web serves the browser edition', async () => {
    await expectBrowserEdition(start(['--web', '--port', '0']))
  })

  test('--web says when its port is taken', async () => {
    const { port } = new URL((await emptyServer()).url)
    const started = start(['--web', '--port', port])
    expect(await started.exit).toBe(1)
    expect(started.output).toContain(`Port ${port} is taken`)
  })

  test('it falls back to the browser edition if Electron cannot be downloaded', async () => {
    const noElectron = { ELECTRON_MIRROR: (await emptyServer()).url, electron_config_cache: join(prefix, 'cache') }
    const started = start(['--port', '0'], noElectron)
    await expectBrowserEdition(started)
    expect(started.output).toMatch(/Electron could not be downloaded \(.*404.*\)/)
  })
})
