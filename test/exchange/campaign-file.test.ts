import { expect, test } from 'vitest'
import { readCampaignFile } from '@shared/exchange/campaign-file'
import { Game, PLATE } from '../support/campaign'
import { fileText, readText } from '../support/files'

const game = new Game()
const smith = game.character('Łucja Źdźbło', { gp: 1e6, secret: { note: 'A spy' } })
game.queue(smith, { ...PLATE, complexity: 'verySimple', quantity: 200 })
game.days(200)
game.run({ type: 'money.move', from: smith, to: ['outside'], cp: 4321 })
const text = await fileText(game)
const lines = text.trimEnd().split('\n')
const last = lines.length

test('a large commit spans several lines, and reads back whole', async () => {
  expect(lines.length).toBeGreaterThan(game.commits.length + 2)
  expect((await readText(text)).state).toEqual(game.state)
})

test('Windows line ends, a byte order mark and empty lines change nothing', async () => {
  expect((await readText(`\ufeff${lines.join('\r\n\r\n')}\r\n\r\n`)).state).toEqual(game.state)
})

test.each([
  ['empty', [], 'The file is empty'],
  ['of another kind', ['name,price'], 'Line 1: This is not a Guildwright campaign file'],
  ['newer', lines.with(0, lines[0].replace('"version":2', '"version":3')), 'Line 1: It is from a newer Guildwright'],
  ['missing a line', lines.toSpliced(2, 1), 'Line 3: A line is missing'],
  ['missing part of a commit', lines.toSpliced(5, 1), 'Line 6: A line is missing'],
  ['missing its last commit', lines.toSpliced(-2, 1), `Line ${last - 1}: A line is missing`],
  ['repeating a line', lines.toSpliced(2, 0, lines[2]), 'Line 4: Entry 2 is repeated'],
  ['unreadable', lines.with(3, lines[3].slice(0, 40)), 'Line 4: It cannot be read'],
  [
    'changed in an amount',
    lines.with(-2, lines.at(-2).replace('"amount":4321', '"amount":4320')),
    `Line ${last - 1}: A balance does not follow`,
  ],
  ['changed in a record', lines.with(2, lines[2].replace('"level":1', '"level":"high"')), 'Line 3: '],
  ['cut at a line', lines.slice(0, -1), `cut short at line ${last - 1}`],
  ['cut within a line', [...lines.slice(0, 3), lines[3].slice(0, 40)], 'cut short at line 4'],
  ['running on', [...lines, lines[1]], `Line ${last + 1}: There is more`],
])('a file that is %s is refused with the line and the cause', async (_, damaged, message) => {
  await expect(readText(damaged.join('\n'))).rejects.toThrow(message)
})

test('a file can be any size, but an endless line is refused', async () => {
  const encoded = (part) => new TextEncoder().encode(part)
  async function* repeated(chunk, times, end = '') {
    for (let count = 0; count < times; count++) yield chunk
    yield encoded(end)
  }
  const blankLine = encoded(`${' '.repeat(2 ** 20)}\n`)
  expect(await readCampaignFile(repeated(blankLine, 512, text), () => {})).toEqual(game.state)
  await expect(readCampaignFile(repeated(encoded('x'.repeat(2 ** 20)), Infinity), () => {})).rejects.toThrow('200 MB')
}, 60_000)
