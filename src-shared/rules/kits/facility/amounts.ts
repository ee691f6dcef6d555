import { z } from 'zod'
import type { Dice } from '../../../core/dice'
import { orRefused, Refused } from '../../../core/refused'
import { listed } from '../../../core/words'
import { described, type FieldContext } from '../../model/fields'
import { rollPool } from '../../model/pool'
import { extremesOf, formulaOf } from '../formula/formula'

// The amounts that a facility's orders and a workshop's events are typed as: '2d6 × 10', 'staff + 1d4'.

/** What they may name. `level` is that of the workshop's owner. */
const AMOUNT_WORDS = ['staff', 'size', 'level']

function faultIn(text: string, words: readonly string[], mayRoll: boolean): string | null {
  const { rolls, variables, tables } = formulaOf(text)
  const stray = [...variables, ...tables].find((word) => !words.includes(word) || tables.has(word))
  if (stray) return `“${stray}” means nothing here. An amount can use ${listed(words)}.`
  return rolls && !mayRoll ? 'This cannot have dice: it is paid before the work begins.' : null
}

type Spec = { help?: string; when?(context: FieldContext): boolean; words?: string[]; fixed?: boolean }

export const amountField = (label: string, { words = AMOUNT_WORDS, fixed = false, ...spec }: Spec = {}) =>
  described(
    z
      .string()
      .trim()
      .max(200, 'An amount can have 200 characters at most.')
      .check(({ value, issues }) => {
        const found = issues.length === 0 && orRefused(() => faultIn(value, words, !fixed))
        const message = found instanceof Refused ? found.message : found
        if (message) issues.push({ code: 'custom', input: value, message })
      })
      .default(''),
    { ...spec, label, control: 'text' },
  )

export type Values = Readonly<Record<string, number>>

/** The larger of what an amount comes to with every die at its lowest, and at its highest. */
export const mostOf = (text: string, values: Values) => Math.max(...extremesOf(text, { values, tables: [] }))

/** Rolls an amount. `lead` begins its line of workings: '2d6 × 10, rolling 3, 4, gives '. */
export function rollAmount(text: string, values: Values, dice: Dice, label: string) {
  const faces: number[] = []
  const formula = formulaOf(text)
  function roll(count: number, sides: number) {
    const pool = rollPool(dice, count, { sides, label })
    faces.push(...pool.faces)
    return pool.total
  }
  const value = formula.value({ values, tables: [], roll })
  const isPlain = !formula.rolls && formula.variables.size === 0
  const fell = () => (faces.length > 0 ? `, rolling ${faces.join(', ')},` : '')
  return { value, lead: () => `${label}: ${isPlain ? '' : `${text}${fell()} gives `}` }
}
