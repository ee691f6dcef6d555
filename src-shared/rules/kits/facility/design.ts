import { z } from 'zod'
import { field, rowFields, rowKey, type FieldContext, type Row } from '../../model/fields'
import { ITEM_KINDS } from '../../model/world'
import { amountField } from './amounts'

const WORK_KINDS = {
  craft: 'Craft',
  harvest: 'Harvest',
  trade: 'Trade',
  research: 'Research',
  own: 'One of your own activities',
} as const
export type WorkKind = keyof typeof WORK_KINDS

const only = (...kinds: WorkKind[]) => ({
  when: ({ values }: FieldContext) => kinds.includes(values.kind as WorkKind),
})
const checked = (...kinds: WorkKind[]) => ({
  when: (context: FieldContext) => only(...kinds).when(context) && context.values.dc != null,
})

type OwnActivity = Row & { aim?: string }

/** Staff have no sheet to learn onto, and nothing of their own to sell. */
export const suitsStaff = ({ aim = '' }: OwnActivity) => !['tool', 'language', 'sell'].includes(aim)

/** A form gives these as `rules.activities`. They are no link: an order for one that is gone is just not offered. */
const ownActivities = ({ rules }: FieldContext) =>
  ((rules.activities ?? []) as OwnActivity[]).filter(suitsStaff).map((row) => ({ value: rowKey(row), label: row.name }))

const workFields = {
  ...rowFields,
  name: field.name('Name', { help: 'The order sheet knows it by this name.' }),
  kind: field.oneOf('Kind of order', WORK_KINDS, { default: 'harvest' }),
  fromSize: field.number('From size', 1, 20, { default: 1, help: '1 is the smallest.' }),
  activity: field.optional(field.pick('Activity', ownActivities, { blank: 'Choose one', ...only('own') })),

  worthCp: field.money('Goods a turn, for each of the staff', { default: 0, ...only('craft') }),
  materialsPercent: field.number('Materials, in % of the price', 0, 1000, { default: 50, ...only('craft') }),
  itemKinds: field.pickMany('Makes', ITEM_KINDS, 20, {
    help: 'With none chosen, it makes anything.',
    ...only('craft'),
  }),
  mostPriceCp: field.optional(field.money('Highest price', { blank: 'Any', ...only('craft') })),
  magic: field.flag('Makes magic items too', only('craft')),

  turns: field.number('Turns it takes', 1, 1000, { default: 1, ...only('harvest', 'trade', 'research') }),
  cost: amountField('Cost each time, in gp', { fixed: true, ...only('harvest', 'trade', 'research') }),
  dc: field.optional(field.number('DC', 1, 100, { blank: 'No check', ...only('harvest', 'trade', 'research') })),
  goods: field.optional(field.name('It gives', { blank: 'Name the goods', ...only('harvest') })),
  goodsKind: field.oneOf('Kind of goods', ITEM_KINDS, { default: 'gear', ...only('harvest') }),
  goodsCp: field.money('Worth of one', { default: 0, ...only('harvest') }),
  tag: field.optional(
    field.name('Tag', { blank: 'None', help: 'A recipe can ask for any part with it.', ...only('harvest') }),
  ),
  yield: amountField('Yield', {
    help: 'Pieces harvested, or gp taken in trade: 2d4 + staff.',
    ...only('harvest', 'trade'),
  }),
  poorYield: amountField('Yield on a failure', checked('harvest', 'trade')),
  successes: field.number('Successes needed', 1, 100, { default: 1, ...checked('research') }),
  finding: field.text('What the report then says', only('research')),
}

const sizeFields = {
  name: field.name('Name'),
  staff: field.number('Staff', 0, 1000, { default: 1 }),
  bonus: field.number('Bonus on checks', -100, 200, { default: 0 }),
  upkeepCp: field.money('Upkeep a turn, with wages', { default: 0 }),
  costCp: field.money('Cost to build', { default: 0 }),
  days: field.number('Days to build', 1, 36_500, { default: 7 }),
}

/** What a facility is, apart from any workshop. */
export const designFields = {
  name: field.name('Name'),
  about: field.text('Description', { long: true }),
  sizes: field.list('Sizes', 'size', sizeFields, {
    help: 'Smallest first. The cost and days of a later size are those of enlarging the one before it.',
  }),
  orders: field.list('Orders that it takes', 'order', workFields),
}

const plainDesign = z.strictObject(designFields)
export type Design = z.infer<typeof plainDesign>
export type Size = Design['sizes'][number]
export type FacilityWork = Design['orders'][number]

function faultOf(work: FacilityWork, sizes: number): [key: keyof FacilityWork, message: string] | null {
  const { kind } = work
  if (work.fromSize > sizes) return ['fromSize', 'The facility has no such size.']
  if (kind === 'own' && !work.activity) return ['activity', 'Choose one.']
  if (kind === 'craft' && work.worthCp === 0) return ['worthCp', 'Enter an amount above zero.']
  if (kind === 'craft' && work.itemKinds.some((each) => !Object.hasOwn(ITEM_KINDS, each)))
    return ['itemKinds', 'That is no kind of item.']
  if (kind === 'harvest' && !work.goods) return ['goods', 'Name what it gives.']
  return (kind === 'harvest' || kind === 'trade') && !work.yield ? ['yield', 'Enter an amount, such as 2d4.'] : null
}

/** Checks the fields of a design against each other. */
export function wholeDesign({ value, issues }: z.core.ParsePayload<Design>): void {
  if (issues.length > 0) return
  const refuse = (message: string, ...path: (string | number)[]) =>
    void issues.push({ code: 'custom', input: value, path, message })
  if (value.sizes.length === 0) return refuse('Give it at least one size.', 'sizes')
  for (const [place, work] of value.orders.entries()) {
    const fault = faultOf(work, value.sizes.length)
    if (fault) refuse(fault[1], 'orders', place, fault[0])
  }
}

export const designSchema = plainDesign.check(wholeDesign)

export const designOf = ({ name, about, sizes, orders }: Design): Design => ({ name, about, sizes, orders })

/** The amounts of a design, each at the path of its field. */
export const amountsIn = ({ orders }: Design) =>
  orders.flatMap((work, place) =>
    (['cost', 'yield', 'poorYield'] as const).map((key) => ({ path: `orders.${place}.${key}`, text: work[key] })),
  )
