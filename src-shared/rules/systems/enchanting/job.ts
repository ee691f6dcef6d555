import { z } from 'zod'
import { sumOf } from '../../../core/checks'
import { costShare, incomeShare, type Cp } from '../../../core/money'
import { line, money, say } from '../../../core/phrase'
import { counted } from '../../../core/words'
import { formatWork } from '../../../core/work-time'
import { secretFigure, type Figure, type Refusal, type Situation, type Wait } from '../../model/activity'
import { costAt, fractionText } from '../../kits/d20/materials'
import { checkFigure } from '../../kits/d20/skill'
import { withinName } from '../../model/catalog'
import type { NewItem } from '../../model/effects'
import { otherWorkOn } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { stored } from '../../model/stored'
import { readSheet } from '../../model/system'
import type { Item } from '../../model/world'
import { baseItemOf } from './base-item'
import { needsBase, type Order } from './order'
import { rulings, type Rules } from './rules'
import { casterSheet, magicSheet } from './sheets'

export const jobSchema = z.strictObject({
  item: stored.item,
  /** True even where the base item is kept on paper. */
  onBase: z.boolean(),
  /** The pieces that the new item takes the place of. */
  itemId: linkTo('items').nullable(),
  base: z.strictObject({ pieces: z.number(), costCp: stored.cp }).nullable(),
  /** The name of the item that `base` is pieces of. */
  baseName: z.string().optional(),
  /** The masterwork item that is bought for each piece. */
  bought: z.strictObject({ name: z.string(), cp: stored.cp }).optional(),
  quantity: stored.count,
  modifiers: stored.modifiers,
  take10: z.boolean(),
  dc: z.number(),
  curseMargin: z.number(),
  seconds: stored.seconds,
  materialsCp: stored.cp,
  workings: stored.workings('dc', 'time', 'materials'),
  /** Copied from the order if it changes once work has begun. `pace` reads it from the order. */
  adventuring: z.boolean().optional(),
})
export type Job = z.infer<typeof jobSchema>

function itemOf(order: Order, base: Item | null, pieces: number, addedCp: Cp, boughtCp = 0): NewItem {
  const before = base ? incomeShare(base.valueCp, pieces, base.quantity) : order.priceCp - addedCp + boughtCp
  return {
    name: order.item,
    kind: base?.kind ?? order.kind,
    quantity: pieces,
    valueCp: before + addedCp + order.componentsCp,
    traits: ['Magic'],
    data: { [magicSheet.key]: { basePriceCp: order.priceCp, casterLevel: order.casterLevel } },
  }
}

function timeOf(rules: Rules, order: Order, addedCp: Cp) {
  if (order.potionOrScroll && !needsBase(order) && addedCp <= rules.small.mostCp) {
    const why = line(say`A potion or scroll of ${money(rules.small.mostCp)} or less`, rulings.smallItems)
    return { seconds: rules.small.seconds, hurried: false, why }
  }
  const steps = costShare(addedCp, 1, rules.stepCp)
  const each = order.hurry ? rules.hurriedSeconds : rules.stepSeconds
  const why = line(say`${steps} × ${formatWork(each, 'hour')}, one for each ${money(rules.stepCp)} or part of it`)
  return { seconds: steps * each, hurried: order.hurry, why }
}

export function prepare(view: Situation<Rules>, order: Order): { job: Job } | Wait | Refusal {
  const { rules, crafter } = view
  const found = baseItemOf(view, order)
  if (!('base' in found)) return found
  const { base } = found
  const bought = found.bought === undefined ? null : { name: found.bought, cp: order.baseCp }
  const rival = base && otherWorkOn(view, base)
  if (rival) return rival
  const presentCp = base ? readSheet(magicSheet, base).basePriceCp : order.improves ? order.presentCp : 0
  const addedCp = order.priceCp - presentCp
  if (addedCp <= 0) return { refusal: say`The new base price must be more than the present ${money(presentCp)}.` }
  const { seconds, hurried, why } = timeOf(rules, order, addedCp)
  const dcParts = [
    { label: `${rules.baseDc} + caster level ${order.casterLevel}`, amount: rules.baseDc + order.casterLevel },
    { label: counted(order.missing, 'missing prerequisite'), amount: order.missing * rules.missingDc },
    { label: 'Hurrying', amount: hurried ? rules.hurryDc : 0 },
  ].filter(({ amount }) => amount > 0)
  const pieces = Math.min(order.per, base?.quantity ?? order.per)
  return {
    job: {
      item: itemOf(order, base, pieces, addedCp, bought?.cp),
      ...(base && { baseName: base.name }),
      ...(bought && { bought }),
      onBase: needsBase(order),
      itemId: base?.id ?? null,
      base: base && { pieces, costCp: incomeShare(base.costCp, pieces, base.quantity) },
      quantity: order.quantity,
      modifiers: [{ label: 'Spellcraft', amount: readSheet(casterSheet, crafter).bonus }],
      take10: order.take10,
      dc: sumOf(dcParts),
      curseMargin: rules.curseMargin,
      seconds,
      materialsCp: costAt(addedCp, rules.materials) + order.componentsCp,
      workings: {
        dc: dcParts.map(({ label, amount }, index) => line(`${label}: ${index > 0 ? '+' : 'DC '}${amount}`)),
        time: [why, line(`${counted(rules.hoursPerDay, 'hour')} a day at most`, rulings.oneADay)],
        materials: [
          ...(presentCp > 0 ? [line(say`${money(order.priceCp)} less the present ${money(presentCp)}`)] : []),
          line(say`${fractionText(rules.materials)} of ${money(addedCp)}`),
          ...(order.componentsCp > 0 ? [line(say`Components: ${money(order.componentsCp)}`)] : []),
          ...(needsBase(order) ? [line('A failure loses these, but not the base item', rulings.baseSurvives)] : []),
        ],
      },
    },
  }
}

function baseFigures({ baseName, bought }: Job): Figure[] {
  if (!bought) return baseName ? [{ label: 'Made from', value: baseName, workings: [] }] : []
  const name = `Masterwork ${withinName(bought.name)}`
  return [{ label: `${name}, bought`, value: money(bought.cp), workings: [], makeInstead: name }]
}

export function figures(job: Job): Figure[] {
  const each = job.quantity > 1 ? ' each' : ''
  const curse = line(`A miss by ${job.curseMargin} or more makes a cursed item`, rulings.curse)
  return [
    secretFigure({
      label: 'DC',
      value: say`${job.dc}`,
      workings: [...job.workings.dc, curse],
      source: { key: 'dc', unit: 'number' },
    }),
    secretFigure(checkFigure(job.modifiers, job.take10)),
    {
      label: `Time${each}`,
      value: formatWork(job.seconds, 'day'),
      workings: job.workings.time,
      source: { key: 'seconds', unit: 'work' },
    },
    {
      label: `Materials${each}`,
      value: money(job.materialsCp),
      workings: job.workings.materials,
      source: { key: 'materialsCp', unit: 'money' },
    },
    ...baseFigures(job),
    {
      label: 'Needs',
      value: 'Its item creation feat',
      workings: [line('Such as Scribe Scroll. Feats are left to the GM to check.')],
    },
  ]
}
