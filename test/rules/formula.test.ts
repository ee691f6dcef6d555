import { expect, test } from 'vitest'
import { formulaOf } from '@shared/rules/kits/formula/formula'
import { asCost, asIncome } from '@shared/rules/kits/formula/amounts'
import { rulesSchema } from '@shared/rules/systems/custom/rules'

const valueOf = (text) =>
  formulaOf(text).value({ values: { price: 30, level: 5, dex: 2 }, tables: [], roll: (count) => 2 * count })

test.each([
  ['', 0],
  ['2d6 × 10', 40],
  ['2D6x10 + d%', 42],
  ['dex x 3', 6],
  ['1,500', 1500],
  ['max(5,100)', 100],
  ['min(level * 500, 1,000)', 1000],
  ['min(level*500,1,000)', 1000],
  ['max(1,500, level)', 1500],
  ['floor(1,500 / 7) + 1,000', 1214],
  ['1 gp 5 sp', 1.5],
  ['level × 1gp 5sp 2 cp', 7.6],
  ['1e2', 100],
  ['price ÷ 5 sp', 60],
  ['2d6 sp + 3 cp', 0.43],
  ['(1d4 + 1) sp', 0.3],
  ['price * 10%', 3],
  ['level >= 5 ? 20 : 10', 20],
  ['ceil(price / 7) − 1', 4],
])('%s is %d', (text, value) => expect(valueOf(text)).toBe(value))

test('costs round up and income down, with no copper lost to binary fractions', () => {
  expect([asCost(valueOf('0.07')), asIncome(valueOf('0.29')), asCost(10 / 3), asIncome(10 / 3)]).toEqual([
    7, 29, 334, 333,
  ])
})

const faultOf = (fields) => {
  const [issue] = rulesSchema.safeParse({ activities: [{ name: 'A', ...fields }] }).error.issues
  return `${issue.path.slice(2).join('.')}: ${issue.message}`
}

test.each([
  [{ days: '0' }, 'days: The time must be more than zero'],
  [{ days: '1d4 - 1' }, 'days: The time must be more than zero'],
  [{ upFront: '-5' }, 'upFront: An amount cannot be negative'],
  [{ upFront: '1 / 0' }, 'upFront: That divides by zero'],
  [{ upFront: '1e999' }, 'upFront: Type a number'],
  [{ upFront: '2 +' }, 'upFront: Type a number'],
  [{ upFront: 'level.constructor' }, 'upFront: Type a number'],
  [{ upFront: 'constructor' }, 'upFront: “constructor” means nothing'],
  [{ upFront: 'alert(1)' }, 'upFront: There is no table'],
  [{ upFront: '"1"' }, 'upFront: Type a number'],
  [{ upFront: 'price' }, 'upFront: Only an activity that makes'],
  [{ upFront: '1000d6' }, 'upFront: Roll 1 to 100 dice'],
  [{ upFront: 'margin' }, 'upFront: “margin” is not known until'],
  [{ target: '1d20' }, 'target: This cannot have dice'],
  [{ bands: [{ name: 'B', risk: 5 }] }, 'bands.0.risk: Add a complication'],
  [
    { tables: [{ name: 't', rows: [{ from: 0, value: 't(1)' }] }] },
    'tables.0.rows.0.value: A table cannot read another',
  ],
])('%j is rejected at its field', (fields, fault) => expect(faultOf(fields)).toContain(fault))
