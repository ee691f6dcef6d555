import { z } from 'zod'
import { fits } from './fits'
import { Refused } from './refused'
import { counted, formatNumber } from './words'

function limitText(origin: string, limit: number, side: 'least' | 'most'): string {
  if (origin === 'string') return `Use at ${side} ${counted(limit, 'character')}.`
  if (origin === 'array') return `List at ${side} ${formatNumber(limit)}.`
  return `Enter at ${side} ${formatNumber(limit)}.`
}

function plainMessage(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined || issue.input === null) return 'This is missing.'
  switch (issue.code) {
    case 'too_small':
      return limitText(issue.origin, Number(issue.minimum), 'least')
    case 'too_big':
      return limitText(issue.origin, Number(issue.maximum), 'most')
    case 'invalid_value':
      return 'That is not one of the choices.'
    case 'unrecognized_keys':
      return `There is no field called “${issue.keys[0]}”.`
    case 'invalid_type':
      if (issue.expected === 'int') return 'Enter a whole number.'
      if (issue.expected === 'number') return 'Enter a number.'
  }
  return 'That is not the kind of value that belongs here.'
}

// Zod's own messages are for programmers. These stand in wherever a schema gives no words of its own.
z.config({ customError: plainMessage })

/** Parses an input, or refuses it with its first fault. `at` is the path of the input within its form. */
export function validated<T>(schema: z.ZodType<T>, input: unknown, ...at: string[]): T {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const issue = result.error.issues[0]!
  throw new Refused(issue.message, [...at, ...issue.path].join('.'), { cause: issue })
}

/** The same for a stored value, which is given back as it is if it needs no change. */
export const checked = <T>(schema: z.ZodType<T>, stored: unknown, ...at: string[]): T =>
  fits(schema, stored) ? stored : validated(schema, stored, ...at)

/** The limit that a value went past, if that is why `validated` refused it. */
export function limitPassed({ cause }: Refused): { limit: number; isNumber: boolean } | null {
  const issue = cause as z.core.$ZodIssue | undefined
  if (issue?.code !== 'too_big' && issue?.code !== 'too_small') return null
  const limit = Number(issue.code === 'too_big' ? issue.maximum : issue.minimum)
  return { limit, isNumber: issue.origin === 'number' || issue.origin === 'int' }
}
