import { expect, test } from 'vitest'
import { splitCommit } from '@shared/campaign/ledger/parts'
import { COLLECTIONS } from '@shared/campaign/records/collections'
import { partSchema } from '@shared/campaign/records/commit'
import { fits } from '@shared/core/fits'
import { playRandomly, randomFrom } from '../support/random-play'

const ODD_VALUES = [undefined, null, -1, 0, 0.5, 1e16, NaN, '', ' a ', 'c1', 'x'.repeat(20_001), true, [], [1], {}]

/** A copy with one value somewhere in it replaced, taken out or added. */
function damaged(value, random) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : []
  if (keys.length === 0 || random.int(0, 9) === 0) return random.pick(ODD_VALUES)
  const [copy, key, way] = [Array.isArray(value) ? [...value] : { ...value }, random.pick(keys), random.int(0, 9)]
  if (way > 1 || Array.isArray(value)) copy[key] = damaged(value[key], random)
  else if (way === 1) copy.extra = 1
  else delete copy[key]
  return copy
}

test('all that play stores fits, and a damaged value fits only if Zod would leave it as it is', () => {
  const { game } = playRandomly(1, 150)
  const parts = game.commits.flatMap(splitCommit).map((part) => [partSchema, part])
  const records = Object.entries(COLLECTIONS).flatMap(([name, { schema }]) =>
    Object.values(game.state[name]).map((record) => [schema, record]),
  )
  const random = randomFrom(1)
  const verdicts = new Set()
  for (const [schema, written] of [...parts, ...records]) {
    const stored = JSON.parse(JSON.stringify(written))
    expect(fits(schema, stored)).toBe(true)
    for (let turn = 0; turn < 40; turn++) {
      const value = damaged(stored, random)
      verdicts.add(fits(schema, value))
      if (fits(schema, value)) expect(schema.parse(value)).toEqual(value)
    }
  }
  expect(verdicts.size).toBe(2)
})
