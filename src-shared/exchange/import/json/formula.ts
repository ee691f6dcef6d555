import jsep from 'jsep'
import { numberAt } from './dig'

const LONGEST_FORMULA = 500
type Work = (...values: number[]) => number

const FUNCTIONS = new Map<string, Work>(
  Object.entries<Work>({
    '+': (a, b) => a! + b!,
    '-': (a, b) => a! - b!,
    '*': (a, b) => a! * b!,
    '/': (a, b) => a! / b!,
    min: Math.min,
    max: Math.max,
    floor: Math.floor,
    ceil: Math.ceil,
    eq: (a, b) => Number(a === b),
    ne: (a, b) => Number(a !== b),
    gt: (a, b) => Number(a! > b!),
    gte: (a, b) => Number(a! >= b!),
    lt: (a, b) => Number(a! < b!),
    lte: (a, b) => Number(a! <= b!),
    ternary: (test, yes, no) => (test ? yes! : no!),
    clamp: (value, least, most) => Math.min(most!, Math.max(least!, value!)),
  }),
)

function apply(name: unknown, parts: jsep.Expression[]): number {
  const values = parts.map(valueOf)
  return values.some(Number.isNaN) ? NaN : (FUNCTIONS.get(String(name))?.(...values) ?? NaN)
}

function valueOf(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression
  if (node.type === 'Literal') return Number(node.value)
  if (node.type === 'UnaryExpression') return apply(node.operator, [{ type: 'Literal', value: 0 }, node.argument])
  if (node.type === 'BinaryExpression') return apply(node.operator, [node.left, node.right])
  return node.type === 'CallExpression' ? apply(node.callee.name, node.arguments) : NaN
}

/** The value of one of Foundry's formulas, in which `@a.b` is a path into `data`. Undefined if it needs dice, or anything unknown. */
export function formulaValue(formula: unknown, data: object): number | undefined {
  if (typeof formula === 'number') return formula
  if (typeof formula !== 'string' || formula.length > LONGEST_FORMULA) return undefined
  const filled = formula.replace(/@([\w.]+)/g, (_, path: string) => `(${numberAt(data, path) ?? 'unknown'})`)
  try {
    const value = valueOf(jsep(filled))
    return Number.isFinite(value) ? value : undefined
  } catch {
    return undefined
  }
}

const MODES = new Map<string, (value: number, by: number) => number>([
  ['multiply', (value, by) => value * by],
  ['add', (value, by) => value + by],
  ['subtract', (value, by) => value - by],
  ['downgrade', Math.min],
  ['upgrade', Math.max],
  ['override', (_, by) => by],
])

export type Change = { mode: string; by: number }
export const isKnownMode = (mode: string) => MODES.has(mode)

/** A stored figure after the changes that effects make to it, in Foundry's usual order. */
export const changed = (stored: number, changes: readonly Change[]) =>
  [...MODES].reduce(
    (value, [mode, work]) => changes.reduce((sum, change) => (change.mode === mode ? work(sum, change.by) : sum), value),
    stored,
  )
