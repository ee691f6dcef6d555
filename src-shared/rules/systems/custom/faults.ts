import { orRefused, Refused } from '../../../core/refused'
import { MINUTE, WORK_DAY } from '../../../core/work-time'
import { MOST_DAYS } from '../../model/stints'
import { ABILITIES } from '../../model/world'
import { isDeal, type Definition, type Reward } from './definition'
import { BOOK_COINS, coinKey, extremesOf, formulaOf, FUNCTIONS, type Scope } from '../../kits/formula/formula'

/** What any formula may name, with its meaning. */
export const VARIABLES: Record<string, string> = {
  price: 'the item’s price, in gp',
  level: 'the crafter’s level',
  crafters: 'how many work at it',
  option: 'the number of the chosen option',
  stake: 'the stake, in gp',
  bonus: 'the crafter’s bonus on the check',
}
/** What a formula may also name once the check is made. */
export const OUTCOME_VARIABLES: Record<string, string> = {
  result: 'the check’s total',
  margin: 'how far it beat the target',
  days: 'the days that it took',
}
const ABILITY_WORDS = Object.entries(ABILITIES).flatMap(([short, long]) => [short, long.toLowerCase()])

type Path = (string | number)[]
export type Fault = { path: Path; message: string }

/** `fixed` is known before work begins, `rolled` may have dice, and `outcome` may also read the check. */
export type Use = {
  path: Path
  text: string
  when: 'fixed' | 'rolled' | 'outcome'
  unit: 'days' | 'count' | 'amount' | 'any'
}

const rewardUses = (reward: Reward, ...path: Path): Use[] => [
  ...(['pay', 'earn', 'xp', ...(reward.item ? (['worth'] as const) : [])] as const).map((key): Use => ({
    path: [...path, key],
    text: reward[key],
    when: 'outcome',
    unit: key === 'xp' ? 'any' : 'amount',
  })),
  ...reward.gives.map(({ amount }, index): Use => ({
    path: [...path, 'gives', index, 'amount'],
    text: amount,
    when: 'outcome',
    unit: 'any',
  })),
]

/** The formulas that an activity really uses. Those that its form hides are left out. */
export function usesOf(definition: Definition): Use[] {
  const { check, ends, bands, complications, onSuccess, onFailure, failures } = definition
  type Key = { [K in keyof Definition]-?: Definition[K] extends string ? K : never }[keyof Definition]
  const use = (key: Key, when: Use['when'], unit: Use['unit']): Use => ({
    path: [key],
    text: definition[key],
    when,
    unit,
  })
  const byEnding = {
    once: [],
    progress: [
      use('total', 'fixed', 'count'),
      use('gain', 'outcome', 'amount'),
      use('failureGain', 'outcome', 'amount'),
    ],
    tally: [
      use('successes', 'fixed', 'count'),
      ...(failures ? [use('failures', 'fixed', 'count')] : []),
      ...rewardUses(onFailure, 'onFailure'),
    ],
  }
  return [
    use('days', 'rolled', 'days'),
    use('upFront', 'rolled', 'amount'),
    use('daily', 'rolled', 'amount'),
    ...(isDeal(definition) ? [use('dealPrice', 'outcome', 'amount')] : []),
    ...definition.needs.flatMap((need, index) =>
      (['least', 'spends'] as const).map((key): Use => ({
        path: ['needs', index, key],
        text: need[key],
        when: 'fixed',
        unit: 'amount',
      })),
    ),
    ...(check === 'none' ? [] : [use('target', 'fixed', 'any')]),
    ...byEnding[ends],
    ...(ends === 'once' ? [] : rewardUses(onSuccess, 'onSuccess')),
    ...bands.flatMap((band, index) => rewardUses(band, 'bands', index)),
    ...complications.flatMap((row, index) => rewardUses(row, 'complications', index)),
  ]
}

/** Why the values that a formula can take are nonsense for its use, if they are. */
export function rangeFault({ text, unit }: Use, scope: Omit<Scope, 'roll'>): string | null {
  const values = extremesOf(text, scope)
  const [least, most] = [Math.min(...values), Math.max(...values)]
  if (!values.every(Number.isFinite)) return 'That divides by zero, or has no value.'
  if (unit === 'days' && least * WORK_DAY < MINUTE) return 'The time must be more than zero: a minute at least.'
  if (unit === 'days' && most > MOST_DAYS) return 'That is more than 100 years.'
  if (unit === 'count' && (least < 1 || most > 1e9)) return 'It must be from 1 to 1,000,000,000.'
  if (unit === 'amount' && most < 0) return 'An amount cannot be negative.'
  return most > 1e12 || least < -1e12 ? 'That is more than the largest amount that can be kept.' : null
}

function formulaFault(use: Use, definition: Definition): string | null {
  const { tables, makes, options, stake } = definition
  const { rolls, variables, tables: read, coins } = formulaOf(use.text)
  if (rolls && use.when === 'fixed') return 'This cannot have dice: it is fixed before work begins.'
  for (const name of variables) {
    if (Object.hasOwn(OUTCOME_VARIABLES, name)) {
      if (use.when !== 'outcome') return `“${name}” is not known until the check is made.`
    } else if (!Object.hasOwn(VARIABLES, name) && !ABILITY_WORDS.includes(name)) {
      return `“${name}” means nothing here. Formulas know ${Object.keys(VARIABLES).join(', ')} and the abilities.`
    }
    if (name === 'price' && !makes && !isDeal(definition))
      return 'Only an activity that makes, buys or sells an item has a price.'
    if (name === 'stake' && stake === null) return 'Give it a usual stake first.'
    if (name === 'option' && options.length === 0) return 'Add some options first.'
  }
  const missing = [...read].find((name) => !tables.some((table) => table.name.toLowerCase() === name))
  if (missing) return `There is no table called “${missing}”.`
  const isKnown = variables.size === 0 && read.size === 0 && [...coins].every((word) => BOOK_COINS.has(coinKey(word)))
  return isKnown ? rangeFault(use, { values: {}, tables }) : null
}

function tableFaults({ tables }: Definition): Fault[] {
  return tables.flatMap(({ name, rows }, index) => {
    const at = (message: string, ...path: Path) => [{ path: ['tables', index, ...path], message }]
    if (!/^[a-z]+$/i.test(name)) return at('Use one word of plain letters.', 'name')
    if (FUNCTIONS.has(name.toLowerCase()) || name.toLowerCase() === 'dice')
      return at('Formulas use that word already.', 'name')
    if (rows.length === 0) return at('Give the table a row.', 'name')
    const stray = rows.findIndex(({ from }, place) => place > 0 && from <= rows[place - 1]!.from)
    return stray < 0 ? [] : at('Each row must start above the one before.', 'rows', stray, 'from')
  })
}

function bandFaults({ bands, complications }: Definition): Fault[] {
  return bands.flatMap(({ from, risk }, index) => {
    if (bands.findIndex((other) => other.from === from) < index)
      return [{ path: ['bands', index, 'from'], message: 'Another band starts there.' }]
    return risk > 0 && complications.length === 0
      ? [{ path: ['bands', index, 'risk'], message: 'Add a complication below first.' }]
      : []
  })
}

function caught(path: Path, find: () => string | null): Fault[] {
  const found = orRefused(find)
  const message = found instanceof Refused ? found.message : found
  return message ? [{ path, message }] : []
}

const tableCells = ({ tables }: Definition): Use[] =>
  tables.flatMap(({ rows }, table) =>
    rows.map(({ value: text }, row): Use => ({
      path: ['tables', table, 'rows', row, 'value'],
      text,
      when: 'fixed',
      unit: 'any',
    })),
  )

export const allFormulas = (definition: Definition) => [...usesOf(definition), ...tableCells(definition)]

/** All that is wrong with an activity, each fault at the path of its field. */
export function faultsOf(definition: Definition): Fault[] {
  const cells = tableCells(definition).flatMap((use) =>
    caught(use.path, () =>
      formulaOf(use.text).tables.size > 0 ? 'A table cannot read another.' : formulaFault(use, definition),
    ),
  )
  const formulas = usesOf(definition).flatMap((use) => caught(use.path, () => formulaFault(use, definition)))
  return [...formulas, ...cells, ...tableFaults(definition), ...bandFaults(definition)]
}
