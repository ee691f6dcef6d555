import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { categoryOf, isHeadline } from '@shared/campaign/ledger/categories'
import { idsIn } from '@shared/campaign/ledger/facts'
import { itemLines } from '../business/history'
import { Game } from '../support/campaign'
import { readText } from '../support/files'

const folder = new URL('../fixtures/version-1/campaigns/', import.meta.url)
const names = readdirSync(folder).filter((name) => !name.startsWith('awkward'))

test.each(names)('each fact of %s keeps its category, its emphasis and the histories that show it', async (name) => {
  const text = readFileSync(new URL(name, folder), 'utf8')
  const lines = text.trim().split('\n')
  const old = lines.flatMap((line) => JSON.parse(line).facts ?? [])
  const facts = (await readText(text)).parts.flatMap((part) => part.facts)
  expect(old.length).toBeGreaterThan(5)
  expect(facts.map(categoryOf)).toEqual(old.map(({ kind }) => kind))
  expect(facts.map(isHeadline)).toEqual(old.map(({ headline }) => headline === true))
  old.forEach((fact, index) => expect(idsIn(facts[index])).toEqual(expect.arrayContaining(idsIn(fact))))
})

test('a piece that left its stack in version 1 has its making and its failed repair in its history', async () => {
  const { state, parts } = await readText(readFileSync(new URL('../split-stack.guildwright', folder), 'utf8'))
  const game = Object.assign(new Game(), { state, commits: parts })
  const lines = await itemLines(game, 'i2')
  expect(lines.slice(0, 4)).toEqual(['Made Sword', 'Made Sword', 'Made Sword', 'Sword passed from Ada to Bo'])
  expect(lines.slice(-3)).toEqual(['Materials', 'The repair failed', 'Still broken'])
})
