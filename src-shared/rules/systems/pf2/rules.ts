// Licensed under the ORC License. It is not Open Game Content. See NOTICE.
import { z } from 'zod'
import { fractionRule } from '../../kits/d20/materials'
import { RANKS, RARITIES, type Rank } from '../../kits/pf2-terms'
import { field, type FieldContext } from '../../model/fields'
import { repairRules } from '../../kits/repair-by-crafting'

export const rulings = {
  pastTheTable: {
    id: 'pf2.pastTheTable',
    title: 'Past the end of the table',
    text: 'A crafter above the last level of the income table uses that level. An item or a task above it has no DC, until you add a row.',
  },
}

const row = (dc: number, failed: number, trained: number, expert = trained, master = expert, legendary = master) => ({
  dc,
  failed,
  trained,
  expert,
  master,
  legendary,
})

/** From level 0. Pay is in copper a day. */
const LEVELS = [
  row(14, 1, 5),
  row(15, 2, 20),
  row(16, 4, 30),
  row(18, 8, 50),
  row(19, 10, 70, 80),
  row(20, 20, 90, 100),
  row(22, 30, 150, 200),
  row(23, 40, 200, 250),
  row(24, 50, 250, 300),
  row(26, 60, 300, 400),
  row(27, 70, 400, 500, 600),
  row(28, 80, 500, 600, 800),
  row(30, 90, 600, 800, 1000),
  row(31, 100, 700, 1000, 1500),
  row(32, 150, 800, 1500, 2000),
  row(34, 200, 1000, 2000, 2800),
  row(35, 250, 1300, 2500, 3600, 4000),
  row(36, 300, 1500, 3000, 4500, 5500),
  row(38, 400, 2000, 4500, 7000, 9000),
  row(39, 600, 3000, 6000, 10_000, 13_000),
  row(40, 800, 4000, 7500, 15_000, 20_000),
]

const pay = (defaults: Partial<Record<Rank, number>> = {}) => {
  const column = (rank: Rank) => field.money(RANKS[rank], rank in defaults ? { default: defaults[rank]! } : {})
  return {
    trained: column('trained'),
    expert: column('expert'),
    master: column('master'),
    legendary: column('legendary'),
  }
}

const EDITIONS = { remaster: 'The remaster', earlier: 'The earlier edition' }
const under = (edition: keyof typeof EDITIONS) => ({ when: ({ values }: FieldContext) => values.edition === edition })

export const rulesSchema = z
  .strictObject({
    edition: field.oneOf('Edition', EDITIONS, {
      default: 'remaster',
      help: 'The earlier one takes longer to set up, and needs the formula.',
    }),
    setupDays: field.number('Days of work before the Craft check', 1, 365, { default: 2, ...under('remaster') }),
    formulaDays: field.number('Days with the formula', 1, 365, { default: 1, ...under('remaster') }),
    earlierDays: field.number('Days before the check, in the earlier edition', 1, 365, {
      default: 4,
      ...under('earlier'),
    }),
    batch: field.number('Consumables made on one check', 1, 100, { default: 4 }),
    supplied: fractionRule('Materials supplied first, as a part of the price', 1, 2),
    lost: fractionRule('Part of the materials lost on a critical failure', 1, 10),
    ...repairRules,
    criticalMargin: field.number('A check this far from the DC is critical', 1, 100, { default: 10 }),
    masterLevel: field.number('Item level that needs a master', 0, 100, { default: 9 }),
    legendaryLevel: field.number('Item level that needs a legendary crafter', 0, 100, { default: 17 }),
    rarityDc: field.group('Rarity adds to the DC', {
      common: field.number(RARITIES.common, -20, 50, { default: 0 }),
      uncommon: field.number(RARITIES.uncommon, -20, 50, { default: 2 }),
      rare: field.number(RARITIES.rare, -20, 50, { default: 5 }),
      unique: field.number(RARITIES.unique, -20, 50, { default: 10 }),
    }),
    levels: field.list(
      'DC and daily income, by level',
      'level',
      { level: field.number('Level', 0, 100), dc: field.number('DC', 1, 200), failed: field.money('Failed'), ...pay() },
      { default: LEVELS.map((each, level) => ({ level, ...each })), ruling: rulings.pastTheTable },
    ),
    topCritical: field.group(
      'Daily income on a critical success at the last level',
      pay({ trained: 5000, expert: 9000, master: 17_500, legendary: 30_000 }),
    ),
  })
  .check(({ value, issues }) => {
    const fault = (path: (string | number)[], message: string) =>
      issues.push({ code: 'custom', input: value, path, message })
    const stray = value.levels.findIndex(({ level }, index) => level !== index)
    if (value.levels.length === 0) fault(['levels'], 'The table needs at least level 0.')
    if (stray >= 0) fault(['levels', stray, 'level'], `Levels run from 0 with no gap, so this row is level ${stray}.`)
    for (const key of ['supplied', 'lost'] as const)
      if (value[key].numerator > value[key].denominator) fault([key, 'numerator'], 'That is more than the whole.')
  })
export type Rules = z.infer<typeof rulesSchema>

/** A day's income at a level, and on a critical success. */
export function incomeAt({ levels, topCritical }: Rules, level: number, rank: Rank) {
  const within = Math.min(level, levels.length - 1)
  return { successCp: levels[within]![rank], criticalCp: (levels[within + 1] ?? topCritical)[rank] }
}
