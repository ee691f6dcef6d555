import { z } from 'zod'
import { LIMITS } from '../../../core/limits'
import { TOOLS } from '../../kits/fifth/sheet'
import { itemFields } from '../../model/catalog'
import {
  field,
  findRow,
  linkableRows,
  otherCharacters,
  recordChoices,
  rowKey,
  type FieldContext,
} from '../../model/fields'
import { choosableItem } from '../../model/item-work'
import { linking } from '../../model/links'
import { ITEM_KINDS, nameSchema, OUTSIDE } from '../../model/world'
import { aimOf, type Definition } from './definition'
import type { Rules } from './rules'

/** Each sort has an order of its own, and so is a separate activity of the system. */
export type Sort = 'make' | 'buy' | 'sell' | 'pursue'
export function sortOf(definition: Definition): Sort {
  const aim = aimOf(definition)
  return aim === 'make' || aim === 'buy' || aim === 'sell' ? aim : 'pursue'
}

const chosen = ({ rules, values }: FieldContext) => findRow((rules as Rules).activities, String(values.definition))
const aims = (context: FieldContext, ...wanted: string[]) => wanted.includes(chosen(context)?.aim ?? 'other')

/** Which of the GM's activities it is. No form shows it. */
const definitionLink = (sort: Sort) => {
  const rows = linkableRows(({ rules }) => (rules as Rules).activities.filter((each) => sortOf(each) === sort))
  return linking({ ...rows, nameField: 'called' }, nameSchema)
}

const common = {
  called: nameSchema,
  option: field.optional(
    field.pick(
      'Option',
      (context) => (chosen(context)?.options ?? []).map((row) => ({ value: rowKey(row), label: row.name })),
      { firstIfEmpty: true, when: (context) => Boolean(chosen(context)?.options.length) },
    ),
  ),
  stakeCp: field.optional(
    field.money('Stake', { positive: true, blank: 'The usual', when: (context) => Boolean(chosen(context)?.stake) }),
  ),
  bonus: field.optional(
    field.number('Bonus on the check', -100, 200, {
      blank: 'From their sheet',
      when: (context) => chosen(context)?.check !== 'none',
    }),
  ),
  helpers: field.pickMany('Helpers', otherCharacters, 100, {
    tactic: 'setup',
    when: (context) => chosen(context)?.team === true,
  }),
}

export const makeOrder = z.strictObject({ ...itemFields, definition: definitionLink('make'), ...common })

export const pursueOrder = z.strictObject({
  tool: field.optional(
    field.oneOf('Tool', TOOLS, { blank: 'Another, named as the subject', when: (context) => aims(context, 'tool') }),
  ),
  subject: field.optional(
    field.name('Subject', {
      blank: 'None',
      help: 'A few words for its title.',
      when: (context) => !aims(context, 'language') && !context.values.tool,
    }),
  ),
  language: field.optional(
    field.name('Language', { blank: 'Not named', when: (context) => aims(context, 'language') }),
  ),
  quantity: field.number('How many times', 1, LIMITS.batch, { default: 1, when: (context) => aims(context, 'other') }),
  definition: definitionLink('pursue'),
  ...common,
})

const pieces = field.number('How many', 1, LIMITS.batch, { default: 1 })
const limit = (label: string) =>
  field.optional(field.money(label, { blank: 'Any price', help: 'For all of them. Beyond it there is no deal.' }))

export const buyOrder = z.strictObject({
  item: itemFields.item,
  priceCp: field.money('Usual price', { positive: true }),
  pieces,
  limitCp: limit('Pay at most'),
  per: itemFields.per,
  kind: field.oneOf('Kind', ITEM_KINDS, { default: 'gear', rare: true }),
  trait: field.optional(field.name('Rarity', { blank: 'None', rare: true })),
  definition: definitionLink('buy'),
  ...common,
})

const ownItems = recordChoices('items', (context) =>
  Object.values(context.world.items)
    .filter(({ owner, broken }) => !broken && owner === (context.crafter?.id ?? owner))
    .map((item) => choosableItem({ ...item, owner: OUTSIDE }, context)),
)

export const sellOrder = z.strictObject({
  itemId: field.pick('Item to sell', ownItems),
  pieces,
  limitCp: limit('Take at least'),
  definition: definitionLink('sell'),
  ...common,
})

type Orders = z.infer<typeof makeOrder> &
  z.infer<typeof pursueOrder> &
  z.infer<typeof buyOrder> &
  z.infer<typeof sellOrder>
export type Order = Pick<Orders, keyof typeof common | 'definition'> & Partial<Orders>
