import fc from 'fast-check'
import { expect, test } from 'vitest'
import { packPart, unpackPart } from '@shared/campaign/ledger/packing'
import { splitCommit } from '@shared/campaign/ledger/parts'
import { Refused } from '@shared/core/refused'
import { Game } from '../support/campaign'

const throughJson = (value) => JSON.parse(JSON.stringify(value))
const readBack = (part) => JSON.stringify(unpackPart(throughJson(packPart(part))))

test('any list of facts reads back as plain JSON would, to the order of its keys', () => {
  // Few keys and values, so that entries are often alike.
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 'a', null, true, undefined),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0', '__proto__', 'length'), tie('value'), { maxKeys: 2 }),
    ),
  }))
  const fact = fc.record({
    kind: fc.constantFrom('sale', 'note'),
    who: fc.constantFrom('c1', 'c2'),
    one: value,
    two: value,
  })
  fc.assert(
    fc.property(fc.array(fact, { minLength: 30, maxLength: 60 }), (facts) => {
      const part = { seq: 1, facts, changes: [] }
      expect(readBack(part)).toBe(JSON.stringify(part))
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('a year of work takes under half the room, and an everyday commit stays plain', () => {
  const game = new Game()
  game.queue(game.character('Ada'), { days: 365 }, { activity: 'weekly.assist' })
  const [queued] = splitCommit(game.commits.at(-1))
  expect(packPart(queued)).toBe(queued)
  const [year] = splitCommit(game.run({ type: 'time.advance', to: { count: 1, unit: 'years' } }))
  expect(readBack(year)).toBe(JSON.stringify(year))
  expect(JSON.stringify(packPart(year)).length).toBeLessThan(JSON.stringify(year).length / 2)
})

test.each([
  ['an entry that comes later', [5, 0, 1], [['a']]],
  ['a path that is not listed', [0, 3, 1], [['a']]],
  ['a path with no value', [0, 0], [['a']]],
  ['a key that the entry lacks', [0, 0, 1], [['__proto__', 'polluted']]],
  ['a key that was replaced', [0, 0, {}, 1, 1], [['a'], ['a', '__proto__', 'polluted']]],
  ['a list’s length', [0, 0, 1e9], [['list', 'length']]],
])('a line that names %s is refused', (_, entry, paths) => {
  const first = JSON.parse('{"a":{"__proto__":{"polluted":0}},"list":[]}')
  expect(() => unpackPart({ facts: [first, entry], changes: [], paths })).toThrow(Refused)
  expect({}.polluted).toBeUndefined()
})
