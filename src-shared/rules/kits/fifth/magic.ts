import { z } from 'zod'
import { LIMITS } from '../../../core/limits'
import { line, money, say } from '../../../core/phrase'
import { itemFields, itemTitle, unpricedProduct, type CatalogEntry } from '../../model/catalog'
import { costAt, fractionText } from '../d20/materials'
import { payMaterials } from '../../model/effects'
import { field, findRow, rowOptions } from '../../model/fields'
import { BASE_ITEMS } from './catalog'
import { baseOf } from './magic-base'
import { sharedDay, toolField, toolNeed, unmet, type Need } from './crew'
import { labour, labourOf, MADE, type Labour, type State } from './labour'
import { daysText } from '../../model/stints'
import { assistantFields, crowded, searchRuling, worthOf, type MagicRules } from './magic-rules'
import { TOOLS } from './sheet'
import type { Activity } from '../../model/activity'

type Downtime<Schema extends z.ZodType> = Activity<z.infer<Schema>, Labour, State, MagicRules>

const SCRIBE: Need = {
  words: 'proficiency in Arcana or with calligrapher’s supplies',
  tool: 'calligrapher',
  met: ({ arcana, tools }) => arcana || tools.includes('calligrapher'),
}
const ARCANA: Need = { words: 'proficiency in Arcana', arcana: true, met: ({ arcana }) => arcana }

const scrollOrder = z.strictObject({
  spell: field.name('Spell'),
  spellLevel: field.pick('Spell level', rowOptions('scrolls')),
  quantity: itemFields.quantity,
  componentsCp: field.money('Cost of its material components', { default: 0 }),
  spellPrepared: field.flag('Has the spell prepared each day', { default: true, tactic: 'perAttempt' }),
})

const scrollName = (spell: string) => `Scroll of ${spell}`.slice(0, LIMITS.nameLength)

export const scribeScrollOf = (system: string): Downtime<typeof scrollOrder> => ({
  ...labour,
  id: `${system}.scribeScroll`,
  name: 'Scribe a spell scroll',
  purpose: 'other',
  product: unpricedProduct(({ spell }) => ({ name: scrollName(spell), kind: 'consumable' })),
  order: scrollOrder,
  title: ({ spell, quantity }) => itemTitle({ item: `Scroll of ${spell}`, quantity, per: 1 }),
  prepare(view, { spell, spellLevel, quantity, componentsCp, spellPrepared }) {
    const row = findRow(view.rules.scrolls, spellLevel)
    if (!row) return { refusal: 'The house rules have no such spell level. Choose another.' }
    const item = { name: scrollName(spell), valueCp: worthOf(view.rules, row.costCp) }
    return (
      unmet(view, [], SCRIBE) ??
      labourOf({
        days: row.days,
        quantity,
        spellPrepared,
        materialsCp: row.costCp,
        extras: componentsCp > 0 ? [payMaterials(componentsCp, 'Material components')] : [],
        finish: MADE,
        reward: [{ kind: 'item', item: { ...item, kind: 'consumable', traits: [row.name] } }],
        workings: {
          time: [line(`${row.name}: ${daysText(row.days)}`)],
          materials: [line(say`${row.name}: ${money(row.costCp)}`)],
        },
      })
    )
  },
})

const MARKETS = { city: 'In a city', elsewhere: 'In a smaller settlement', found: 'Already found' } as const

const magicOrder = z.strictObject({
  item: itemFields.item,
  rarity: field.pick('Rarity', rowOptions('rarities'), { default: 'uncommon' }),
  consumable: field.flag('Consumable', { help: 'A potion or the like. Scrolls have an activity of their own.' }),
  quantity: itemFields.quantity,
  per: itemFields.per,
  kind: itemFields.kind,
  market: field.oneOf('Materials', MARKETS, { default: 'city' }),
  baseItem: field.optional(
    field.name('Base item to use up', {
      blank: 'None',
      help: 'One that the crafter or a payer owns, or is about to make.',
      suggestions: BASE_ITEMS,
    }),
  ),
  buyBase: field.flag('Buy it if they have none', { when: ({ values }) => Boolean(values.baseItem) }),
  baseCp: field.money('Price of a base item to buy', { default: 0, when: ({ values }) => !values.baseItem }),
  tool: toolField,
  otherTool: field.optional(field.oneOf('Other tools that will do', TOOLS, { blank: 'None', rare: true })),
  ...assistantFields,
  spellPrepared: field.flag('Has its spells prepared each day', { default: true, tactic: 'perAttempt', rare: true }),
})

export const magicItemOf = (system: string, catalog: readonly CatalogEntry[]): Downtime<typeof magicOrder> => ({
  ...labour,
  id: `${system}.magicItem`,
  name: 'Craft a magic item',
  purpose: 'other',
  product: unpricedProduct(({ item, consumable, kind }) => ({ name: item, kind: consumable ? 'consumable' : kind })),
  order: magicOrder,
  title: (order) => itemTitle(order),
  prepare(view, order) {
    const { rules } = view
    const row = findRow(rules.rarities, order.rarity)
    if (!row) return { refusal: 'The house rules have no such rarity. Choose another.' }
    const scaled = (amount: number) => (order.consumable ? costAt(amount, rules.consumable) : amount)
    const less = order.consumable ? [line(`${fractionText(rules.consumable)} of that for a consumable`)] : []
    const { quantity, helpers, spellPrepared } = order
    const base = baseOf(view, order, catalog)
    if ('wait' in base) return base
    const item = {
      name: order.item,
      kind: order.consumable ? ('consumable' as const) : order.kind === 'gear' ? base.kind : order.kind,
      ...(order.per > 1 && { quantity: order.per }),
      valueCp: worthOf(rules, scaled(row.costCp)) + base.cp,
      traits: [row.name],
    }
    return (
      crowded(rules, order) ??
      unmet(view, helpers, ARCANA, toolNeed(order.tool, order.otherTool)) ??
      labourOf({
        days: Math.max(1, scaled(row.days)),
        materialsCp: scaled(row.costCp),
        ...(order.market !== 'found' && {
          market: { daySeconds: sharedDay(view, helpers), ruling: { id: searchRuling(system).id } },
          salePercent: rules.market[order.market],
          retryDays: rules.market.retryDays,
        }),
        quantity,
        helpers,
        spellPrepared,
        extras: base.extras,
        ...(base.bought && { boughtBase: base.bought }),
        finish: MADE,
        reward: [
          {
            kind: 'item',
            item,
            onBase: base.extras.length > 0,
            ...(order.baseItem && !base.bought && { baseCp: base.cp }),
          },
        ],
        workings: {
          time: [line(`${row.name}: ${daysText(row.days)}`), ...less],
          materials: [line(say`${row.name}: ${money(row.costCp)}`), ...less],
        },
      })
    )
  },
})
