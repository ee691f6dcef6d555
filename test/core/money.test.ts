import { sum } from 'es-toolkit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { costShare, formatMoney, incomeShare, parseMoney, splitExactly, STANDARD_COINS } from '@shared/core/money'
import { formatWork, parseWork } from '@shared/core/work-time'
import { parseWhole } from '@shared/core/words'

const read = (text, usualCp) => parseMoney(text, STANDARD_COINS, usualCp)
const amounts = fc.integer({ min: 0, max: 1e14 })

test.each([
  ['12gp 5sp', 1250],
  ['1,500 gp', 150_000],
  ['1 500 GP', 150_000],
  ['12.5', 1250],
  ['.5', 50],
  ['5 pp', 5000],
  ['1 gp, 1 sp', 110],
  ['3 gold pieces and 2 silver', 320],
  ['2g 3c', 203],
  ['0.07', 7],
])('%s is %i cp', (text, cp) => expect(read(text)).toBe(cp))

test('a bare number counts the rules’ usual coin', () => expect(read('90', 10)).toBe(900))

test.each([
  ['', 'Type an amount'],
  ['abc', 'Type an amount'],
  ['1,5', 'Type an amount'],
  ['12 5', 'Type an amount'],
  ['1e999', 'Type an amount'],
  ['-3 gp', 'negative'],
  ['3 beans', 'not a coin'],
  ['0.5 cp', 'finer'],
  ['1000000000001 gp', 'largest amount'],
])('“%s” is refused', (text, cause) => expect(() => read(text)).toThrow(cause))

test('any amount reads back as it is written', () => {
  fc.assert(
    fc.property(amounts, (cp) => void expect(read(formatMoney(cp, STANDARD_COINS))).toBe(cp)),
    { seed: 1 },
  )
})

test('shares are exact where doubles are not', () => {
  expect(costShare(99_999_999_999_999, 999, 1000)).toBe(99_900_000_000_000)
  expect(incomeShare(99_999_999_999_999, 999, 1000)).toBe(99_899_999_999_999)
})

test('a split adds up to the amount', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 8 })
  fc.assert(
    fc.property(amounts, weights, (cp, shares) => void expect(sum(splitExactly(cp, shares))).toBe(cp)),
    { seed: 1 },
  )
})

test.each([
  ['1 week', 56],
  ['3d 4h', 28],
  ['1.5 days', 12],
  ['2 hrs, 30 mins', 2.5],
])('%s is %d hours of work', (text, hours) => {
  expect(parseWork(text)).toBe(hours * 3600)
  expect(parseWork(formatWork(hours * 3600))).toBe(hours * 3600)
})

test.each(['', '3', '2 months', 'soon'])('the time “%s” is refused', (text) =>
  expect(() => parseWork(text)).toThrow('unit'),
)

test.each(['', 'abc', '1e999', '1.5', '1,5'])('the number “%s” is refused', (text) =>
  expect(() => parseWhole(text)).toThrow('whole'),
)
