import { Refused } from './refused'

const numbers = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 })
const lists = new Intl.ListFormat('en-GB')

export const formatNumber = (value: number) =>
  (Number.isInteger(value) && Math.abs(value) < 1000 ? String(value) : numbers.format(value)).replace('-', '−')

export const signed = (value: number) => (value < 0 ? formatNumber(value) : `+${formatNumber(value)}`)

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`

export const listed = (items: readonly string[]) => lists.format(items)

const collator = new Intl.Collator(undefined, { numeric: true })

/** Smith 2 comes before Smith 10. */
export const byName = (a: { name: string }, b: { name: string }) => collator.compare(a.name, b.name)

/** Reads `8`, `+8`, `−2` or `1,000`, and nothing else. */
export function parseWhole(text: string): number {
  const digits = text.trim().replace('−', '-')
  if (!/^[+-]?(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(digits)) throw new Refused('Enter a whole number.')
  return Number(digits.replaceAll(',', '')) + 0
}

/** 'BH' for Brannoc of Hale. */
export function initials(name: string): string {
  const letters = [...name.normalize().matchAll(/(?<=^|\s)[^\p{L}\p{N}\s]*([\p{L}\p{N}]\p{M}*)/gu)].map(
    ([, first]) => first!,
  )
  return (letters.length > 1 ? letters[0]! + letters.at(-1) : (letters[0] ?? '')).toUpperCase()
}
