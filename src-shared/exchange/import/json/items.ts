import { sumBy } from 'es-toolkit'
import { atBookRatios, type Coin } from '../../../core/money'
import { Refused } from '../../../core/refused'
import { detailsFrom, kindIn } from '../item-facts'
import { bundleInName, NO_PRICE, readPrice, wholePrice, worthOf, type Price } from '../prices'
import { quoted, type Reading } from '../reading'
import { has, listAt, numberAt, objectAt, systemOf, textAt, textsAt, valuesAt } from './dig'

/** The worth of `{ gp: 1, sp: 5 }`. */
export const coinsWorth = (purse: Record<string, unknown>, coins: readonly Coin[]) =>
  sumBy(Object.keys(purse), (symbol) => {
    if (purse[symbol] == null || purse[symbol] === '') return 0
    const count = numberAt(purse, symbol, `${symbol}.value`)
    if (count === undefined) throw new Refused(`Its ${symbol} cannot be read as a number.`)
    return count && count * worthOf(symbol, coins)
  })

/** A price in any of the shapes that Foundry's systems and the SRD have used. A bare number is of gold. */
export function priceIn(fields: unknown, coins: readonly Coin[]): Price {
  const symbol = textAt(fields, 'price.denomination', 'cost.unit') || 'gp'
  const amount = valuesAt(fields, 'price.value', 'cost.quantity', 'price', 'cost').find(
    (each) => typeof each === 'number' || typeof each === 'string',
  )
  const per = numberAt(fields, 'price.per')
  if (typeof amount === 'string') return { ...(per && { per }), ...readPrice(amount, coins, symbol) }
  const cp = amount === undefined ? coinsWorth(objectAt(fields, 'price.value'), coins) : amount * worthOf(symbol, coins)
  // Foundry starts every price at 0. The SRD's few prices of 0 are meant.
  if (cp === 0 && !has(fields, 'cost.quantity')) throw new Refused(NO_PRICE)
  return { ...wholePrice(cp, per || 1, numberAt(fields, 'quantity')), notes: [] }
}

const CRAFT_DC =
  /DC (\d{1,3}) Craft\b(?: \(([^)]{1,30})\))?|Craft\b(?: \(([^)]{1,30})\))?(?: check)?:? \(?DC:? (\d{1,3})/i

function craftCheckIn(description: string) {
  const [, before, skill, laterSkill, after] = CRAFT_DC.exec(description.replace(/<[^<>]*>/g, '')) ?? []
  const dc = before ?? after
  return { dc: dc ? Number(dc) : undefined, skill: skill ?? laterSkill ?? '' }
}

export function readFoundryItem(reading: Reading, row: number, document: unknown, coins: readonly Coin[]): void {
  const system = systemOf(document)
  const [name, type] = [textAt(document, 'name'), textAt(document, 'type')]
  if (!has(system, 'price')) throw new Refused(`It is not equipment${type && `: Foundry calls it ${quoted(type)}`}.`)
  const { priceCp, per = 1, notes } = priceIn(system, atBookRatios(coins))
  const subtype = textAt(
    system,
    ...['consumableType.value', 'consumableType', 'type.value', 'armor.type', 'equipmentType'],
    ...['subType', 'weaponType', 'category'],
  )
  // The fifth edition calls armour equipment, and gives only its weight class.
  const isArmour = type === 'equipment' && /^(?:light|medium|heavy)$/.test(subtype)
  const kind = kindIn([isArmour ? 'armour' : subtype, type], name)
  const { dc, skill } = craftCheckIn(textAt(system, 'description.value'))
  const details = detailsFrom({
    kind,
    words: [subtype, skill, ...textsAt(system, 'traits.value')],
    level: numberAt(system, 'level.value'),
    rarity: textAt(system, 'traits.rarity', 'traits.rarity.value'),
    dc,
    // Only the first edition of Pathfinder has a check penalty here. Elsewhere the value is a whole armour class.
    armourBonus: has(system, 'armor.acp') ? numberAt(system, 'armor.value') : undefined,
  })
  reading.addItem(row, { name, priceCp, per, kind, details }, notes)
}

/** An entry of the 5e SRD's equipment, or any other object with a name and a price. */
export function readListedItem(reading: Reading, row: number, entry: unknown, coins: readonly Coin[]): void {
  const name = textAt(entry, 'name')
  const { priceCp, per = 1, notes } = priceIn(entry, atBookRatios(coins))
  const words = [
    textAt(entry, 'gear_category.name'),
    textAt(entry, 'armor_category') === 'Shield' ? 'shield' : '',
    ...listAt(entry, 'equipment_categories').map((category) => textAt(category, 'name')),
    textAt(entry, 'equipment_category.name', 'category', 'type'),
    textAt(entry, 'weapon_category'),
  ]
  const kind = kindIn(words, name)
  const bundle = has(entry, 'cost.quantity') ? numberAt(entry, 'quantity') : numberAt(entry, 'per')
  const details = detailsFrom({ kind, words, level: numberAt(entry, 'level'), rarity: textAt(entry, 'rarity') })
  reading.addItem(row, { name, priceCp, per: per * (bundle ?? bundleInName(name) ?? 1), kind, details }, notes)
}
