import { sumBy } from 'es-toolkit'
import { atBookRatios, type Coin } from '../../../core/money'
import { Refused } from '../../../core/refused'
import { attunedIf, withTraits, describedAs, detailsFrom, kindIn, priceUnlessMagic } from '../item-facts'
import { plainText } from '../markup'
import { NO_PRICE, readPrice, wholePrice, worthOf, type Price } from '../prices'
import { quoted, type Reading } from '../reading'
import { flagAt, has, numberAt, objectAt, systemOf, textAt, textsAt, valuesAt } from './dig'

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
  const [, before, skill, laterSkill, after] = CRAFT_DC.exec(description) ?? []
  const dc = before ?? after
  return { dc: dc ? Number(dc) : undefined, skill: skill ?? laterSkill ?? '' }
}

/** The 2024 books price ammunition by the bundle, and dnd5e gives that price to the whole stack. Less than a copper each is no such price. */
function bundleOf(system: unknown, priceCp: number): number {
  const count = numberAt(system, 'quantity') ?? 1
  const isNewAmmunition = textAt(system, 'type.value') === 'ammo' && textAt(system, 'source.rules') === '2024'
  const isSling = textAt(system, 'type.subtype') === 'slingBullet'
  return isNewAmmunition && !textAt(system, 'rarity') && count > 1 && (priceCp >= count || (isSling && priceCp > 1))
    ? count
    : 1
}

export function readFoundryItem(reading: Reading, row: number, document: unknown, coins: readonly Coin[]): void {
  const system = systemOf(document)
  const [name, type] = [textAt(document, 'name'), textAt(document, 'type')]
  if (!has(system, 'price', 'rarity'))
    throw new Refused(`It is not equipment${type && `: Foundry calls it ${quoted(type)}`}.`)
  const subtype = textAt(
    system,
    ...['consumableType.value', 'consumableType', 'type.value', 'armor.type', 'equipmentType'],
    ...['subType', 'weaponType', 'category'],
  )
  // The fifth edition calls armour equipment, and gives only its weight class.
  const isArmour = type === 'equipment' && /^(?:light|medium|heavy)$/.test(subtype)
  // It calls wands, rods and trinkets consumables, though they last.
  const lasts = has(system, 'rarity') && /^(?:wand|rod|trinket)$/.test(subtype) && !flagAt(system, 'uses.autoDestroy')
  const kind = lasts ? 'gear' : kindIn([isArmour ? 'armour' : subtype, type], name)
  const description = plainText(textAt(system, 'description.value'))
  const { dc, skill } = craftCheckIn(description)
  const facts = detailsFrom({
    kind,
    words: [subtype, skill, ...textsAt(system, 'traits.value')],
    level: numberAt(system, 'level.value'),
    rarity: textAt(system, 'traits.rarity', 'traits.rarity.value', 'rarity'),
    // Before it had `properties`, the fifth edition called all plain gear common.
    isFifth: textsAt(system, 'properties').includes('mgc') || (has(system, 'rarity') && subtype === 'potion'),
    dc,
    // Only the first edition of Pathfinder has a check penalty here. Elsewhere the value is a whole armour class.
    armourBonus: has(system, 'armor.acp') ? numberAt(system, 'armor.value') : undefined,
  })
  const { priceCp, per = 1, notes } = priceUnlessMagic(facts.details, () => priceIn(system, atBookRatios(coins)))
  const bundle = per > 1 ? per : bundleOf(system, priceCp)
  const remarks =
    bundle > per ? [`The price is taken as that of the whole stack of ${bundle}, as the 2024 books have it.`] : []
  const card = {
    ...describedAs(description),
    ...withTraits(textsAt(system, 'traits.value')),
    ...attunedIf(...valuesAt(system, 'attunement')),
  }
  reading.addItem(row, { name, priceCp, per: bundle, kind, ...facts, ...card }, [...notes, ...remarks])
}
