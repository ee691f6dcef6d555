import { z } from 'zod'
import { costShare } from '../../../core/money'
import { line, money, say, workTime } from '../../../core/phrase'
import {
  costAt,
  fractionSchema,
  fractionText,
  masterworkFields,
  masterworkPrice,
  NO_MASTERWORK_PRICE,
} from '../../kits/d20/materials'
import { crafterSheet, workshopSheet } from '../../kits/d20/sheets'
import { checkFigure, craftSkill, skillFields, take10Field } from '../../kits/d20/skill'
import type { Figure, Refusal, Situation } from '../../model/activity'
import { itemFields } from '../../model/catalog'
import { field, findRow, rowOptions } from '../../model/fields'
import { stored } from '../../model/stored'
import { readSheet } from '../../model/system'
import { rulings, type Rules } from './rules'

export const orderSchema = z.strictObject({
  ...itemFields,
  complexity: field.pick('Complexity', rowOptions('complexities'), {
    default: 'moderate',
    help: 'It rises with the number of materials and parts, above all moving ones.',
  }),
  material: field.optional(field.pick('Special material', rowOptions('specialMaterials'), { blank: 'None' })),
  materialPriceCp: field.money('The material adds to the price', {
    default: 0,
    when: ({ values }) => Boolean(values.material),
  }),
  ...masterworkFields,
  take10: take10Field,
  ...skillFields,
})
export type Order = z.infer<typeof orderSchema>

export const jobSchema = z.strictObject({
  item: stored.item,
  quantity: stored.count,
  modifiers: stored.modifiers,
  take10: z.boolean(),
  dc: z.number(),
  unitSeconds: stored.seconds,
  materialsCp: stored.cp,
  ruinMargin: z.number(),
  ruined: fractionSchema,
  halvingMargin: z.number(),
  mostHalvings: z.number(),
  /** Present in alchemy. */
  explosion: z.strictObject({ margin: z.number(), damageDie: z.number(), reflex: z.number() }).nullable(),
  laboratoryCp: stored.cp,
  saveDc: z.number(),
  workings: stored.workings('dc', 'time', 'materials'),
})
export type Job = z.infer<typeof jobSchema>

export function prepare(view: Situation<Rules>, order: Order): { job: Job } | Refusal {
  const { rules, crafter, workshop } = view
  const complexity = findRow(rules.complexities, order.complexity)
  const material = order.material === null ? null : findRow(rules.specialMaterials, order.material)
  if (!complexity) return { refusal: 'The house rules have no such complexity. Choose another.' }
  if (material === undefined) return { refusal: 'The house rules have no such material. Choose another.' }
  const masterworkCp = masterworkPrice(rules, order)
  if (masterworkCp === null) return NO_MASTERWORK_PRICE

  const extras = [
    ...(order.masterwork
      ? [{ name: 'Masterwork', dc: rules.masterworkDc, percent: rules.masterworkTimePercent, cp: masterworkCp }]
      : []),
    ...(material
      ? [{ name: material.name, dc: material.dc, percent: rules.materialTimePercent, cp: order.materialPriceCp }]
      : []),
  ]
  const withExtras = (base: number, key: 'dc' | 'percent' | 'cp') =>
    extras.reduce((sum, extra) => sum + extra[key], base)
  const priceCp = withExtras(order.priceCp, 'cp')
  const { modifiers, craft } = craftSkill(view, crafter, order)
  const { margin, damageDie, saveDc } = rules.explosion
  const laboratoryCp = (workshop && readSheet(workshopSheet, workshop).laboratoryCp) ?? rules.explosion.laboratoryCp

  return {
    job: {
      item: {
        name: order.item,
        kind: order.kind,
        quantity: order.per,
        valueCp: priceCp,
        traits: extras.map(({ name }) => name),
      },
      quantity: order.quantity,
      modifiers,
      take10: order.take10,
      dc: withExtras(complexity.dc, 'dc'),
      unitSeconds: costShare(complexity.seconds, withExtras(100, 'percent'), 100),
      materialsCp: costAt(priceCp, rules.materials),
      ruinMargin: rules.ruinMargin,
      ruined: rules.ruined,
      halvingMargin: rules.halvingMargin,
      mostHalvings: rules.mostHalvings,
      explosion: craft === 'alchemy' ? { margin, damageDie, reflex: readSheet(crafterSheet, crafter).reflex } : null,
      laboratoryCp,
      saveDc,
      workings: {
        dc: [line(`${complexity.name}: DC ${complexity.dc}`), ...extras.map(({ name, dc }) => line(`${name}: +${dc}`))],
        time: [
          line(say`${complexity.name}: ${workTime(complexity.seconds)}`),
          ...extras.map(({ name, percent }) => line(`${name}: +${percent}%`)),
        ],
        materials: [
          ...extras.map(({ name, cp }) => line(say`${name} adds ${money(cp)} to the price`)),
          line(say`${fractionText(rules.materials)} of ${money(priceCp)}`),
        ],
      },
    },
  }
}

export const ruinCost = (job: Job) => costAt(job.materialsCp, job.ruined)

function explosionFigures({ explosion, laboratoryCp, saveDc }: Job): Figure[] {
  if (!explosion) return []
  return [
    {
      label: 'Laboratory at risk',
      value: money(laboratoryCp),
      workings: [
        line(`A miss by ${explosion.margin} destroys it`, rulings.laboratory),
        line(`A DC ${saveDc} Reflex save then avoids d${explosion.damageDie} fire damage`),
      ],
      also: [
        { key: 'laboratoryCp', unit: 'money', label: 'Price of a new laboratory' },
        { key: 'saveDc', unit: 'number', label: 'DC of the Reflex save' },
      ],
    },
  ]
}

export function figures(job: Job): Figure[] {
  const each = job.quantity > 1 ? ' each' : ''
  const halving = line(
    `Each ${job.halvingMargin} over the DC halves the time, ${job.mostHalvings} times at most`,
    rulings.sealedDie,
  )
  const ruin = line(say`A miss by ${job.ruinMargin} costs ${money(ruinCost(job))} more`)
  return [
    { label: 'DC', value: say`${job.dc}`, workings: job.workings.dc, source: { key: 'dc', unit: 'number' } },
    checkFigure(job.modifiers, job.take10),
    {
      label: `Time${each}`,
      value: workTime(job.unitSeconds),
      workings: [...job.workings.time, halving],
      source: { key: 'unitSeconds', unit: 'work' },
    },
    {
      label: `Materials${each}`,
      value: money(job.materialsCp),
      workings: [...job.workings.materials, ruin],
      source: { key: 'materialsCp', unit: 'money' },
    },
    ...explosionFigures(job),
  ]
}
