// Random play passes each generated command through these, so a generator only has to give ordinary values.
import { cloneDeepWith, memoize } from 'es-toolkit'
import { LIMITS } from '@shared/core/limits'

const AWKWARD_TEXTS = [
  'constructor',
  'constructor',
  '__proto__',
  '__proto__',
  'toString',
  'valueOf',
  'hasOwnProperty',
  'outside',
  '0',
  `"Lucky" O'Dowd \\`,
  '<b>Bold</b> & </style> ${x} $& *a* [b](c)',
  '=1+1',
  'Łucja Жанна 半蔵 نور 🔨',
  'İß',
  'İ'.repeat(LIMITS.nameLength),
  'W'.repeat(LIMITS.nameLength),
  'W'.repeat(LIMITS.nameLength + 1),
]

const TEXT_FIELD =
  /^(name|item|ingredient|title|notes?|motto|stranger|reason|fate|device|gadget|subject|spell|language|trap|curse|called|definition)$/

/** Renames about half of all that a GM types. A name always becomes the same one, and several may become one. */
export function awkwardNames(random) {
  const renamed = memoize((text) => (text && random.chance(0.5) ? random.pick(AWKWARD_TEXTS) : text))
  return (command) =>
    cloneDeepWith(command, (value, key) =>
      typeof value === 'string' && TEXT_FIELD.test(key) ? renamed(value) : undefined,
    )
}

const MILLION_YEARS = 365_000_000
const EXTREMES = [
  [/^(cp|amount|value)$|Cp$/, [0, 1, LIMITS.amountCp / 100, LIMITS.amountCp - 1, LIMITS.amountCp, LIMITS.amountCp]],
  [/^(quantity|trips|pieces|days|weeks|share)$/, [5, 1000, LIMITS.batch, 1e9]],
  [/^year$/, [-1e6, 0, 1e6]],
  [/^(day|from|to|firstOn|lastOn|dueOn|deadline)$/, [-MILLION_YEARS, -1e8, 1e8, MILLION_YEARS]],
]

/** Puts the largest and smallest amounts, batches and dates in the place of some ordinary ones. */
export const extremeNumbers = (random) => (command) =>
  cloneDeepWith(command, (value, key) => {
    const [, extremes] = (typeof value === 'number' && EXTREMES.find(([field]) => field.test(key))) || []
    return extremes && random.chance(key === 'year' ? 0.8 : 0.2) ? random.pick(extremes) : undefined
  })
