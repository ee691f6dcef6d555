import { z } from 'zod'
import { LIMITS } from '../../../core/limits'
import { incomeShare } from '../../../core/money'
import { line, money, say } from '../../../core/phrase'
import { itemFields, itemTitle } from '../../model/catalog'
import { costAt, fractionText } from '../../kits/d20/materials'
import { pay, payMaterials, type Effect } from '../../model/effects'
import { field, findRow, rowOptions } from '../../model/fields'
import { SRD52_CATALOG } from '../../kits/fifth/catalog'
import { sharedDay, toolField, toolNeed, unmet, type Need } from '../../kits/fifth/crew'
import { labour, labourOf, MADE } from '../../kits/fifth/labour'
import { daysText } from '../../model/stints'
import { assistantFields, crowded, worthOf, type Downtime } from './craft'
import { rulings } from './rules'

const SCRIBE: Need = {
  words: 'proficiency in Arcana or with calligrapher’s supplies',
  tool: 'calligrapher',
  met: ({ arcana, tools }) => arcana || tools.includes('calligrapher'),
}
const ARCANA: Need = { words: 'proficiency in Arcana', met: ({ arcana }) => arcana }

const scrollOrder = z.strictObject({
  spell: field.name('Spell'),
  spellLevel: field.pick('Spell level', rowOptions('scrolls')),
  quantity: itemFields.quantity,
  componentsCp: field.money('Cost of its material components', { default: 0 }),
  spellPrepared: field.flag('Has the spell prepared each day', { default: true, tactic: 'perAttempt' }),
})

export const scribeScroll: Downtime<typeof scrollOrder> = {
  ...labour,
  id: 'srd52.scribeScroll',
  name: 'Scribe a spell scroll',
  purpose: 'other',
  order: scrollOrder,
  title: ({ spell, quantity }) => itemTitle({ item: `Scroll of ${spell}`, quantity, per: 1 }),
  prepare(view, { spell, spellLevel, quantity, componentsCp, spellPrepared }) {
    const row = findRow(view.rules.scrolls, spellLevel)
    if (!row) return { refusal: 'The house rules have no such spell level. Choose another.' }
    const item = { name: `Scroll of ${spell}`.slice(0, LIMITS.nameLength), valueCp: worthOf(view.rules, row.costCp) }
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
}

const MARKETS = { city: 'In a city', elsewhere: 'In a smaller settlement', found: 'Already found' } as const

const magicOrder = z.strictObject({
  item: itemFields.item,
  rarity: field.pick('Rarity', rowOptions('rarities'), { default: 'uncommon' }),
  consumable: field.flag('Consumable', { help: 'A potion or the like. Scrolls have an activity of their own.' }),
  quantity: itemFields.quantity,
  kind: itemFields.kind,
  market: field.oneOf('Materials', MARKETS, { default: 'city' }),
  baseItem: field.optional(
    field.name('Base item to use up', {
      blank: 'None',
      help: 'One that the crafter or a payer owns, or is about to make.',
      suggestions: SRD52_CATALOG.filter(({ kind }) => kind !== 'consumable').map(({ name }) => name),
    }),
  ),
  baseCp: field.money('Price of a base item to buy', { default: 0, when: ({ values }) => !values.baseItem }),
  tool: toolField,
  ...assistantFields,
  spellPrepared: field.flag('Has its spells prepared each day', { default: true, tactic: 'perAttempt', rare: true }),
})

export const magicItem: Downtime<typeof magicOrder> = {
  ...labour,
  id: 'srd52.magicItem',
  name: 'Craft a magic item',
  purpose: 'other',
  order: magicOrder,
  title: (order) => itemTitle({ ...order, per: 1 }),
  prepare(view, order) {
    const { rules } = view
    const row = findRow(rules.rarities, order.rarity)
    if (!row) return { refusal: 'The house rules have no such rarity. Choose another.' }
    const scaled = (amount: number) => (order.consumable ? costAt(amount, rules.consumable) : amount)
    const less = order.consumable ? [line(`${fractionText(rules.consumable)} of that for a consumable`)] : []
    const { baseItem, quantity, helpers, spellPrepared } = order
    const listed = baseItem
      ? (view.ownEntry?.(baseItem) ?? SRD52_CATALOG.find(({ name }) => name.toLowerCase() === baseItem.toLowerCase()))
      : undefined
    const baseCp = baseItem ? (listed ? incomeShare(listed.priceCp, 1, listed.per) : 0) : order.baseCp
    const bought = baseCp > 0 ? [pay(baseCp, 'Base item')] : []
    const extras: Effect[] = baseItem ? [{ kind: 'use', ingredient: baseItem, quantity: 1, asBase: true }] : bought
    const item = {
      name: order.item,
      kind: order.consumable ? ('consumable' as const) : order.kind === 'gear' ? (listed?.kind ?? 'gear') : order.kind,
      valueCp: worthOf(rules, scaled(row.costCp)) + baseCp,
      traits: [row.name],
    }
    return (
      crowded(rules, order) ??
      unmet(view, helpers, ARCANA, toolNeed(order.tool)) ??
      labourOf({
        days: Math.max(1, scaled(row.days)),
        materialsCp: scaled(row.costCp),
        ...(order.market !== 'found' && {
          market: { daySeconds: sharedDay(view, helpers), ruling: { id: rulings.search.id } },
          salePercent: rules.market[order.market],
          retryDays: rules.market.retryDays,
        }),
        quantity,
        helpers,
        spellPrepared,
        extras,
        finish: MADE,
        reward: [{ kind: 'item', item, onBase: extras.length > 0, ...(baseItem && { baseCp }) }],
        workings: {
          time: [line(`${row.name}: ${daysText(row.days)}`), ...less],
          materials: [line(say`${row.name}: ${money(row.costCp)}`), ...less],
        },
      })
    )
  },
}
