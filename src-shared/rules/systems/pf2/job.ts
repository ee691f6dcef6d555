import { upperFirst } from 'es-toolkit'
import { z } from 'zod'
import { line, money, named, say } from '../../../core/phrase'
import { listed, signed } from '../../../core/words'
import { RANKS, RARITIES, type Rank } from '../../kits/pf2-terms'
import type { Figure, Refusal, Situation } from '../../model/activity'
import { itemFields } from '../../model/catalog'
import { recipeFor, sameName } from '../../model/codex'
import { costAt, fractionSchema, fractionText } from '../../kits/d20/materials'
import { checkFigure } from '../../kits/d20/skill'
import { field } from '../../model/fields'
import { daysText, MOST_DAYS } from '../../model/stints'
import { stored } from '../../model/stored'
import { readSheet } from '../../model/system'
import type { Id } from '../../model/world'
import { testSchema } from './degree'
import { incomeAt, rulings, type Rules } from './rules'
import { CRAFTING, crafterSheet } from './sheet'

const TRADITIONS = { mundane: 'Neither', alchemical: 'Alchemical', magical: 'Magical' } as const

export const orderSchema = z.strictObject({
  ...itemFields,
  itemLevel: field.number('Item level', 0, 100, { default: 0 }),
  rarity: field.oneOf('Rarity', RARITIES, { default: 'common' }),
  tradition: field.oneOf('Alchemical or magical', TRADITIONS, { default: 'mundane', rare: true }),
  formula: field.flag('Has the formula', {
    help: 'One on their sheet, or in a codex that they hold, counts by itself.',
  }),
  extraDays: field.number('Maximum extra days, to lower the cost', 0, MOST_DAYS, { default: 0, tactic: 'perAttempt' }),
})
export type Order = z.infer<typeof orderSchema>

export const jobSchema = testSchema.extend({
  item: stored.item,
  quantity: stored.count,
  /** How many are made on one check, where that is more than one. The two costs below are then of so many. */
  perCheck: stored.count.optional(),
  days: z.number(),
  extraDays: z.number(),
  materialsCp: stored.cp,
  /** What is left of the price once the materials are supplied. */
  restCp: stored.cp,
  lost: fractionSchema,
  successCp: stored.cp,
  criticalCp: stored.cp,
  toConfirm: z.array(z.string()),
  workings: stored.workings('dc', 'time', 'materials', 'income'),
})
export type Job = z.infer<typeof jobSchema>

function formulaSource({ world, crafter }: Situation<Rules>, { item, formula }: Order) {
  const held = recipeFor(world, crafter.id, item)
  if (held) return say`With the formula in ${named(held.codex.id)}`
  const known = readSheet(crafterSheet, crafter).formulas.some(({ name }) => sameName(name, item))
  return formula || known ? 'With the formula' : null
}

function barred({ rules, crafter }: Situation<Rules>, level: number, rank: Rank): Refusal | null {
  const who = named(crafter.id)
  if (level > crafter.level)
    return {
      refusal: say`An item of level ${level} needs a crafter of that level, and ${who} is level ${crafter.level}.`,
      remedy: 'editCrafter',
    }
  const needed = level >= rules.legendaryLevel ? 'legendary' : level >= rules.masterLevel ? 'master' : 'trained'
  const ranks = Object.keys(RANKS)
  if (ranks.indexOf(rank) >= ranks.indexOf(needed)) return null
  return {
    refusal: say`An item of level ${level} needs the rank of ${needed} in Crafting, and ${who} is ${rank}.`,
    remedy: 'editCrafter',
  }
}

export const untrained = (who: Id, skill: string): Refusal => ({
  refusal: say`${named(who)} is untrained in ${skill}, and can neither craft nor earn income with it.`,
  remedy: { edit: who },
})

/** Mundane ammunition comes in its bundle instead. */
const isConsumable = ({ kind, tradition }: Order) =>
  kind === 'consumable' || (kind === 'ammunition' && tradition !== 'mundane')

export const noSuchLevel = (level: number): Refusal => ({
  refusal: `The rules give no DC for level ${level}. Add one in the house rules.`,
  remedy: 'houseRules',
})

export function prepare(view: Situation<Rules>, order: Order): { job: Job } | Refusal {
  const { rules, crafter } = view
  const { itemLevel, rarity, priceCp, tradition } = order
  const sheet = readSheet(crafterSheet, crafter)
  const row = rules.levels[itemLevel]
  if (sheet.rank === 'untrained') return untrained(crafter.id, CRAFTING)
  const refusal = barred(view, itemLevel, sheet.rank)
  if (refusal || !row) return refusal ?? noSuchLevel(itemLevel)

  const formula = formulaSource(view, order)
  const isEarlier = rules.edition === 'earlier'
  if (isEarlier && !formula)
    return {
      refusal: `The earlier edition needs the formula for ${order.item}. Tick “Has the formula”, or add it to their sheet.`,
      remedy: 'editCrafter',
    }
  const perCheck = isConsumable(order) ? Math.min(rules.batch, order.quantity) : 1
  const batchCp = priceCp * perCheck
  const materialsCp = costAt(batchCp, rules.supplied)
  const lacksFeat = tradition !== 'mundane' && !sheet[`${tradition}Crafting`]
  const beyond = crafter.level >= rules.levels.length ? rulings.pastTheTable : undefined
  return {
    job: {
      item: {
        name: order.item,
        kind: order.kind,
        quantity: order.per,
        valueCp: priceCp,
        traits: rarity === 'common' ? [] : [RARITIES[rarity]],
      },
      quantity: order.quantity,
      ...(perCheck > 1 && { perCheck }),
      modifiers: [{ label: CRAFTING, amount: sheet.bonus }],
      dc: row.dc + rules.rarityDc[rarity],
      criticalMargin: rules.criticalMargin,
      days: isEarlier ? rules.earlierDays : formula ? rules.formulaDays : rules.setupDays,
      extraDays: order.extraDays,
      materialsCp,
      restCp: batchCp - materialsCp,
      lost: rules.lost,
      ...incomeAt(rules, crafter.level, sheet.rank),
      toConfirm: [
        'tools',
        ...(rarity === 'common' ? [] : ['access to the item']),
        ...(lacksFeat ? [`the ${TRADITIONS[tradition]} Crafting feat`] : []),
      ],
      workings: {
        dc: [
          line(`Level ${itemLevel}: DC ${row.dc}`),
          ...(rules.rarityDc[rarity] ? [line(`${RARITIES[rarity]}: ${signed(rules.rarityDc[rarity])}`)] : []),
        ],
        time: [line(formula ?? 'Without the formula')],
        materials: [
          line(
            say`${fractionText(rules.supplied)} of ${money(batchCp)}${perCheck > 1 ? `, the price of ${perCheck}` : ''}`,
          ),
        ],
        income: [line(`The income of level ${crafter.level}, ${sheet.rank}`, beyond)],
      },
    },
  }
}

export function figures(job: Job): Figure[] {
  const { quantity, perCheck = 1 } = job
  const each = quantity <= perCheck ? '' : perCheck > 1 ? ` for each ${perCheck}` : ' each'
  const { workings } = job
  const lost = line(say`A failure returns them. A critical failure loses ${money(costAt(job.materialsCp, job.lost))}`)
  return [
    { label: 'DC', value: say`${job.dc}`, workings: workings.dc, source: { key: 'dc', unit: 'number' } },
    checkFigure(job.modifiers, false),
    {
      label: `Time to the check${each}`,
      value: daysText(job.days),
      workings: workings.time,
      source: { key: 'days', unit: 'number', label: 'Days to the check' },
    },
    {
      label: `Materials${each}`,
      value: money(job.materialsCp),
      workings: [...workings.materials, lost],
      source: { key: 'materialsCp', unit: 'money' },
    },
    {
      label: `Due on a success${each}`,
      value: money(job.restCp),
      workings: [line('The rest of the price, less what extra days save')],
      source: { key: 'restCp', unit: 'money' },
    },
    {
      label: 'An extra day saves',
      value: money(job.successCp),
      workings: [...workings.income, line(say`${money(job.criticalCp)} after a critical success`)],
      source: { key: 'successCp', unit: 'money', label: 'A day’s saving on a success' },
      also: [{ key: 'criticalCp', unit: 'money', label: 'A day’s saving on a critical success' }],
    },
    { label: 'You confirm', value: 'The rest', workings: [line(upperFirst(listed(job.toConfirm)))] },
  ]
}
