import { maxBy } from 'es-toolkit'
import { z } from 'zod'
import type { Dice } from '../../../core/dice'
import { line, lineSchema } from '../../../core/phrase'
import { formatNumber, signed } from '../../../core/words'
import type { Activity } from '../../model/activity'
import { field, findRow, rowOptions } from '../../model/fields'
import { itemOptions } from '../../model/item-work'
import { linkTo } from '../../model/links'
import type { ItemSheetUses } from '../../model/sheet-uses'
import { noStateSchema, type NoState } from '../../model/stored'
import { rulings, type Rules } from './rules'
import { ratedSheet } from './sheets'
import { percentileSkill } from './skill'

const makingSchema = z.strictObject({
  skill: z.number(),
  averaged: z.boolean(),
  material: z.strictObject({ key: z.string().optional(), name: z.string(), modifier: z.number() }).nullable(),
  skillLine: lineSchema,
})
type Making = z.infer<typeof makingSchema>

const words = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `

/** The listed material that an item's name or traits speak of. The longest name wins: 'Star iron' over 'Iron'. */
function materialOf(rules: Rules, { name, traits = [] }: { name: string; traits?: string[] | undefined }) {
  const described = [name, ...traits].map(words)
  const named = rules.materials.filter((material) => described.some((text) => text.includes(words(material.name))))
  return maxBy(named, (material) => material.name.length) ?? null
}

function rollRating({ skill, averaged, material, skillLine }: Making, dice: Dice) {
  const die = averaged ? dice.roll({ sides: 100, label: 'Craftsmanship' }) : null
  const work = die === null ? skill : Math.floor((skill + die) / 2)
  const rating = work + (material?.modifier ?? 0)
  const workings = [
    skillLine,
    ...(die === null ? [] : [line(`Averaged with d100 ${die}: ${work}`, rulings.highRollIsGood)]),
    ...(material ? [line(`${material.name}: ${signed(material.modifier)}`)] : []),
    line(`Rating ${formatNumber(rating)}`),
  ]
  return { rating, workings }
}

export const whenMade: NonNullable<ItemSheetUses<Rules>['whenMade']> = (view, item, maker, dice) => {
  const { rules } = view
  const { kind = 'gear' } = item
  const rated: Partial<Record<string, boolean>> = rules.ratedKinds
  if (!rated[kind]) return null
  const { skill, line: skillLine } = percentileSkill(view, maker, kind)
  const making = { skill, skillLine, averaged: rules.averageRatingWithRoll, material: materialOf(rules, item) }
  const { rating, workings } = rollRating(making, dice)
  return { data: { rating }, workings }
}

const orderSchema = z.strictObject({
  itemId: field.optional(
    field.pick(
      'Item',
      itemOptions(() => true),
      { blank: 'One that is not listed' },
    ),
  ),
  skill: field.optional(field.number('The smith’s skill, in per cent', 0, 1000, { blank: 'This character’s' })),
  material: field.optional(field.pick('Material', rowOptions('materials'), { blank: 'As its name says' })),
  materialModifier: field.optional(
    field.number('Modifier for the material', -200, 200, { blank: 'As in the rules', rare: true }),
  ),
})

const jobSchema = makingSchema.extend({ itemId: linkTo('items').nullable() })
export type RateJob = z.infer<typeof jobSchema>

export const rate: Activity<z.infer<typeof orderSchema>, RateJob, NoState, Rules> = {
  id: 'rating.rate',
  name: 'Rate an item',
  place: 'table',
  purpose: 'other',
  order: orderSchema,
  job: jobSchema,
  state: noStateSchema,
  title: ({ itemId }, world) => `Rate ${world.items[itemId ?? '']?.name ?? 'an item'}`,
  prepare(view, order) {
    const { rules, world, crafter } = view
    const item = order.itemId === null ? null : world.items[order.itemId]
    if (item === undefined) return { refusal: 'That item is gone. Choose another.' }
    const listed = order.material === null ? item && materialOf(rules, item) : findRow(rules.materials, order.material)
    if (listed === undefined) return { refusal: 'The house rules have no such material. Choose another.' }
    const modifier = order.materialModifier
    const own = percentileSkill(view, crafter, item?.kind ?? null)
    return {
      job: {
        itemId: order.itemId,
        skill: order.skill ?? own.skill,
        skillLine: order.skill === null ? own.line : line(`Skill ${order.skill}%`),
        averaged: rules.averageRatingWithRoll,
        material: modifier === null ? listed : { name: listed?.name ?? 'Material', modifier },
      },
    }
  },
  initial: () => ({}),
  figures(job) {
    const at = (die: number) => rollRating(job, { roll: () => die, oneOff: 0 })
    return [
      job.averaged
        ? {
            label: 'Rating',
            value: `${formatNumber(at(1).rating)} to ${formatNumber(at(100).rating)}`,
            workings: [job.skillLine, line('Averaged with a d100', rulings.highRollIsGood)],
          }
        : { label: 'Rating', value: formatNumber(at(1).rating), workings: at(1).workings.slice(0, -1) },
    ]
  },
  start: () => ({ effects: [], seconds: 0 }),
  resolve(job, _, dice) {
    const { rating, workings } = rollRating(job, dice)
    const path = ['data', ratedSheet.key, 'rating']
    return {
      seconds: 0,
      effects: job.itemId
        ? [{ kind: 'edit', collection: 'items', id: job.itemId, path, action: 'set', value: rating }]
        : [],
      finish: { result: 'rated', text: 'Rated' },
      tell: () => ({ text: `Rated at ${formatNumber(rating)}`, workings }),
    }
  },
}
