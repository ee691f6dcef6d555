import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { safeName } from '@shared/file-names'
import { parseOptions } from '../../src-main/launcher/options'
import { campaignFilesIn } from '../../src-main/services/launch-files'

test.each([
  ['Łucja Źdźbło', 'Łucja Źdźbło'],
  ['../up: "a|b"?', 'up a b'],
  ['two\nlines. ', 'two lines'],
  ['CON', 'CON_'],
  ['nul.report', 'nul_.report'],
  ['Conan', 'Conan'],
  [' ..', 'Untitled'],
  [`a${'Ж'.repeat(500)}`, `a${'Ж'.repeat(49)}`],
])('%j is saved as %j', (name, safe) => {
  expect(safeName(name)).toBe(safe)
})

test('campaign files are found anywhere on a command line', () => {
  const home = resolve('/home')
  const spaced = resolve('/games/Iron Guild.guildwright')
  const argv = [
    'electron',
    '--log=x.guildwright',
    'a.GUILDWRIGHT',
    '.',
    pathToFileURL(spaced).href,
    'file:///a%2Fb.guildwright',
  ]
  expect(campaignFilesIn(argv, home)).toEqual([resolve(home, 'a.GUILDWRIGHT'), spaced])
})

test("the command's port is fixed unless given", () => {
  expect(parseOptions(['a.guildwright'])).toEqual({
    port: 47820,
    web: false,
    help: false,
    noSandbox: false,
    files: ['a.guildwright'],
  })
  expect(parseOptions(['--web', '--port', '8080'])).toMatchObject({ port: 8080, web: true })
  for (const port of ['abc', '', '65536', '1e3']) expect(() => parseOptions(['--port', port])).toThrow('--port takes')
})
