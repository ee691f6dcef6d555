import { identity } from 'es-toolkit'
import { GP, STANDARD_COINS } from '../../../core/money'
import { Refused } from '../../../core/refused'
import { rememberedByKey } from '../../../core/remembered'
import { formatNumber } from '../../../core/words'
import { readCommas } from './commas'
import jsep from 'jsep'

const MOST_DICE = 100
export const MOST_SIDES = 1000

/** A table that the GM typed: the value of the last row that the argument reaches. */
type Lookup = { name: string; rows: { from: number; value: string }[] }

export interface Scope {
  values: Readonly<Record<string, number>>
  tables: readonly Lookup[]
  /** The total of so many dice. */
  roll(count: number, sides: number): number
}

/** An amount as the GM types it, such as `2d6 × 10 + price / 2`. It is parsed to a tree, and never run as code. */
export interface Formula {
  rolls: boolean
  variables: Set<string>
  tables: Set<string>
  /** The words that it uses as coins. */
  coins: Set<string>
  value(scope: Scope): number
}

// Fifteen digits shed the noise of binary fractions, so that 0.1 × 3 rounds as 0.3 does.
export const tidy = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(15)))

const OPERATORS = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['<', (a, b) => Number(a < b)],
  ['<=', (a, b) => Number(a <= b)],
  ['>', (a, b) => Number(a > b)],
  ['>=', (a, b) => Number(a >= b)],
  ['==', (a, b) => Number(a === b)],
])

export const FUNCTIONS = new Map<string, { takes: [least: number, most: number]; run(...values: number[]): number }>([
  ['min', { takes: [2, 20], run: Math.min }],
  ['max', { takes: [2, 20], run: Math.max }],
  ['floor', { takes: [1, 1], run: Math.floor }],
  ['ceil', { takes: [1, 1], run: Math.ceil }],
  ['round', { takes: [1, 1], run: Math.round }],
  ['sqrt', { takes: [1, 1], run: Math.sqrt }],
])

/** A coin is read as a value of the job under this name, so that a job keeps the worth that it began with. */
export const coinKey = (word: string) => `$${word.toLowerCase()}`
export const BOOK_COINS = new Map(STANDARD_COINS.map(({ symbol, cp }) => [coinKey(symbol), cp / GP]))

const AMOUNT = String.raw`(?:dice\(\d+,\d+\)|(?<![\p{L}\d.$])[\d.]+(?!\d|e[+-]?\d))`
const COIN = String.raw`\s*\p{L}+(?![\p{L}\d]|\s*\()`
const TERM = new RegExp(`(${AMOUNT})(${COIN})`, 'gu')
const SUM_OF_COINS = new RegExp(String.raw`${AMOUNT}${COIN}(?:\s+${AMOUNT}${COIN})*`, 'gu')
const COIN_AFTER_BRACKET = new RegExp(String.raw`\)(${COIN})`, 'gu')

/** Rewrites the table's notation (dice, coins, per cent, ×) as plain arithmetic. */
const arithmetic = (text: string) =>
  readCommas(text.toLowerCase())
    .plain.replace(/[×]|(?<=[\d)]\s*)x(?=\s*[\d(])|\sx\s/g, '*')
    .replaceAll('÷', '/')
    .replace(/[−–]/g, '-')
    .replace(/(?<![\w.])(\d*)d(\d+|%)/g, (_, count, sides) => `dice(${count || 1},${sides === '%' ? 100 : sides})`)
    .replace(
      SUM_OF_COINS,
      (sum) => `(${[...sum.matchAll(TERM)].map(([, n, coin]) => `${n}*${coinKey(coin!.trim())}`).join('+')})`,
    )
    .replace(COIN_AFTER_BRACKET, (_, coin: string) => `)*${coinKey(coin.trim())}`)
    .replace(/([\d.]+)\s*%/g, '($1/100)')

const unreadable = () => new Refused('Type a number or a sum, such as 25, 2d6 × 10 or price / 2.')

type Step = (scope: Scope) => number

function rollStep([count, sides, ...rest]: jsep.Expression[], found: Omit<Formula, 'value'>): Step {
  const most = (node: jsep.Expression | undefined, least: number, limit: number) =>
    node?.type === 'Literal' &&
    Number.isInteger(node.value) &&
    Number(node.value) >= least &&
    Number(node.value) <= limit
  if (rest.length > 0 || !most(count, 1, MOST_DICE) || !most(sides, 2, MOST_SIDES))
    throw new Refused(`Roll 1 to ${MOST_DICE} dice, of 2 to ${formatNumber(MOST_SIDES)} sides.`)
  found.rolls = true
  return ({ roll }) => roll(Number(count!.value), Number(sides!.value))
}

function callStep({ callee, arguments: nodes }: jsep.CallExpression, found: Omit<Formula, 'value'>): Step {
  if (callee.type !== 'Identifier') throw unreadable()
  const name = String(callee.name)
  if (name === 'dice') return rollStep(nodes, found)
  const steps = nodes.map((node) => compile(node, found))
  const known = FUNCTIONS.get(name)
  const [least, most] = known?.takes ?? [1, 1]
  if (steps.length < least || steps.length > most)
    throw new Refused(`“${name}” takes ${least === most ? 'one number' : 'two or more numbers'} in its brackets.`)
  if (known) return (scope) => known.run(...steps.map((step) => step(scope)))
  found.tables.add(name)
  return (scope) => {
    const key = steps[0]!(scope)
    const { rows } = scope.tables.find((table) => table.name.toLowerCase() === name)!
    return formulaOf((rows.findLast(({ from }) => from <= key) ?? rows[0]!).value).value(scope)
  }
}

function compile(expression: jsep.Expression, found: Omit<Formula, 'value'>): Step {
  const node = expression as jsep.CoreExpression
  switch (node.type) {
    case 'Literal': {
      const { value } = node
      if (typeof value !== 'number' || !Number.isFinite(value)) throw unreadable()
      return () => value
    }
    case 'Identifier':
      if (node.name.startsWith('$')) {
        found.coins.add(node.name.slice(1))
        return ({ values }) => values[node.name] ?? BOOK_COINS.get(node.name)!
      }
      found.variables.add(node.name)
      return ({ values }) => values[node.name]!
    case 'UnaryExpression': {
      if (node.operator !== '-' && node.operator !== '+') throw unreadable()
      const inner = compile(node.argument, found)
      return node.operator === '-' ? (scope) => -inner(scope) : inner
    }
    case 'BinaryExpression': {
      const operator = OPERATORS.get(node.operator)
      if (!operator) throw unreadable()
      const [left, right] = [compile(node.left, found), compile(node.right, found)]
      return (scope) => tidy(operator(left(scope), right(scope)))
    }
    case 'ConditionalExpression': {
      const [test, yes, no] = [node.test, node.consequent, node.alternate].map((part) => compile(part, found))
      return (scope) => (test!(scope) ? yes! : no!)(scope)
    }
    case 'CallExpression':
      return callStep(node, found)
    default:
      throw unreadable()
  }
}

function treeOf(text: string) {
  try {
    return jsep(arithmetic(text) || '0')
  } catch {
    throw unreadable()
  }
}

const MOST_REMEMBERED = 5000

/** Reads a formula, or refuses it. An empty one is zero. */
export const formulaOf = rememberedByKey(MOST_REMEMBERED, identity<string>, (text): Formula => {
  const found = { rolls: false, variables: new Set<string>(), tables: new Set<string>(), coins: new Set<string>() }
  const value = compile(treeOf(text.trim()), found)
  return { ...found, value }
})

/** What a formula comes to with every die at its lowest, and at its highest. */
export const extremesOf = (text: string, scope: Omit<Scope, 'roll'>): number[] =>
  [(count: number) => count, (count: number, sides: number) => count * sides].map((roll) =>
    formulaOf(text).value({ ...scope, roll }),
  )
