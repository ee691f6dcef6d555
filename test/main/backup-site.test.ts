import { once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { siteWithBackups } from '../../src-main/launcher/backup-site'
import { listen } from '../../src-main/launcher/web-server'
import { scratchFolder } from './scratch'

async function served() {
  const [site, data] = [scratchFolder(), scratchFolder()]
  writeFileSync(join(site, 'index.html'), '<head></head>')
  const server = await listen(siteWithBackups(site, data), 0)
  onTestFinished(server.close)
  const { origin, port } = new URL(server.url)

  /** `fetch` would not let a test set Host. */
  async function post(name, body, headers = { origin }, method = 'POST') {
    const sent = request(`${origin}/request/${name}`, { method, headers }).end(body)
    const [response] = await once(sent, 'response')
    return { status: response.statusCode, text: await text(response) }
  }
  const ask = async (name, request) => JSON.parse((await post(name, JSON.stringify({ request }))).text)
  return { data, origin, port, post, ask }
}

test('our own page writes a backup into the data folder, and reads it back', async () => {
  const { data, post, ask } = await served()
  const { value: handle } = await ask('beginBackup', { id: 'c1', name: 'Iron Guild' })
  await ask('write', { handle, text: 'Hanzō' })
  await ask('commit', handle)
  const [name] = readdirSync(join(data, 'Backups'))
  expect((await ask('listBackups')).value).toMatchObject([{ id: name, campaign: { name: 'Iron Guild' } }])
  const { value: file } = await ask('openBackup', name)
  expect((await post('read', JSON.stringify({ request: { handle: file.handle, offset: 0 } }))).text).toBe('Hanzō')
})

test('no other page reaches the backups', async () => {
  const { data, origin, port, post } = await served()
  const others = [
    {},
    { origin: 'null' },
    { origin: 'https://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: `http://other.example:${port}`, host: `other.example:${port}` },
  ]
  for (const headers of others) expect((await post('listBackups', '{}', headers)).status).toBe(403)
  expect((await post('listBackups', undefined, { origin }, 'GET')).status).toBe(403)
  expect(readdirSync(data)).toEqual([])
  const byName = { origin: `http://localhost:${port}`, host: `localhost:${port}` }
  expect((await post('listBackups', '{}', byName)).status).toBe(200)
})

test('a request that is broken, too large or for the desktop alone is refused', async () => {
  const { origin, post, ask } = await served()
  for (const body of ['{', 'null']) expect((await post('listBackups', body)).status).toBe(400)
  expect(await ask('chooseFile', 'csv')).toEqual({ ok: false, message: 'There is no such request.' })
  expect(await ask('openBackup', '../settings.json')).toEqual({ ok: false, message: 'That backup is gone.' })
  expect((await post('write', '{}', { origin, 'content-length': 5_000_000 })).status).toBe(413)
})
