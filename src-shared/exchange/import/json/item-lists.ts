import { atBookRatios, type Coin } from '../../../core/money'
import { Refused } from '../../../core/refused'
import type { Fields } from '../../../rules/model/world'
import { bundleInName } from '../bundles'
import { attunedIf, describedAs, detailsFrom, kindIn, priceUnlessMagic } from '../item-facts'
import { plainText, withoutMarkdown } from '../markup'
import { NO_PRICE, wholePrice, worthOf } from '../prices'
import { Reading } from '../reading'
import { flagAt, has, listAt, numberAt, objectAt, textAt, textsAt, valuesAt } from './dig'
import { priceIn } from './items'

/** An entry of the 5e SRD's equipment, or any other object with a name, and a price or a rarity. */
export function readListedItem(reading: Reading, row: number, entry: unknown, coins: readonly Coin[]): void {
  const name = textAt(entry, 'name')
  const words = [
    textAt(entry, 'gear_category.name'),
    textAt(entry, 'armor_category') === 'Shield' ? 'shield' : '',
    ...listAt(entry, 'equipment_categories').map((category) => textAt(category, 'name')),
    textAt(entry, 'equipment_category.name', 'category', 'category.name', 'type'),
    textAt(entry, 'weapon_category'),
  ]
  const kind = kindIn(words, name)
  const facts = detailsFrom({
    kind,
    words,
    level: numberAt(entry, 'level'),
    rarity: textAt(entry, 'rarity', 'rarity.name'),
    isFifth: has(entry, 'equipment_category', 'document', 'document__slug') || !has(entry, 'cost', 'price'),
  })
  const { priceCp, per = 1, notes } = priceUnlessMagic(facts.details, () => priceIn(entry, atBookRatios(coins)))
  const bundle = has(entry, 'cost.quantity') ? numberAt(entry, 'quantity') : numberAt(entry, 'per')
  const text = textsAt(entry, 'desc', 'description').join('\n') || textAt(entry, 'desc', 'description')
  const description = describedAs(plainText(text).split('\n').map(withoutMarkdown).join('\n'))
  const attunement = attunedIf(...valuesAt(entry, 'attunement', 'requires_attunement'))
  const pieces = per > 1 ? per : (bundle ?? bundleInName(name) ?? 1)
  reading.addItem(row, { name, priceCp, per: pieces, kind, ...facts, ...description, ...attunement }, notes)
}

/** Open5e's fixtures keep an item under `fields`, and its API does not. A cost is in gold, and 0 is none. */
export function readOpen5eItem(reading: Reading, row: number, entry: unknown, coins: readonly Coin[]): void {
  const fields = has(entry, 'fields') ? objectAt(entry, 'fields') : (entry as Fields)
  readListedItem(reading, row, { document: '', ...fields, cost: numberAt(fields, 'cost') ?? fields.cost }, coins)
}

const TYPE_CODES = new Map(
  Object.entries({
    ammunition: 'A AF',
    weapon: 'M R',
    armour: 'LA MA HA',
    shield: 'S',
    consumable: 'P SC EXP IDG',
    tool: 'AT T GS INS',
  }).flatMap(([kind, codes]) => codes.split(' ').map((code) => [code, kind] as const)),
)

/** Entries nest, and mark words up as `{@spell fireball|phb|shown}`. */
function wordsOf(entry: unknown, depth = 0): string[] {
  if (typeof entry !== 'string') {
    const inner = depth > 10 ? [] : [...listAt(entry, 'entries', 'items'), ...valuesAt(entry, 'entry').filter(Boolean)]
    return inner.flatMap((each) => wordsOf(each, depth + 1))
  }
  const untagged = (text: string) =>
    text.replace(/\{[@#](\w+) ?([^{}]*)\}/g, (_, tag: string, inner: string) => {
      const [first = '', , shown] = inner.split('|')
      return tag === 'dc'
        ? `DC ${first}`
        : tag === 'itemEntry'
          ? ''
          : (tag !== 'filter' && tag !== 'book' && shown) || first
    })
  return [untagged(untagged(entry))]
}

/** 5etools gives a value in copper, and a type as a code that may name its book: `M|XPHB`. */
export function read5etoolsItem(reading: Reading, row: number, entry: unknown, coins: readonly Coin[]): void {
  const name = textAt(entry, 'name')
  const type = flagAt(entry, 'poison') ? 'consumable' : (TYPE_CODES.get(textAt(entry, 'type').split('|')[0]!) ?? 'gear')
  const kind = kindIn([type], name)
  const facts = detailsFrom({
    kind,
    words: [textAt(entry, 'weaponCategory')],
    rarity: textAt(entry, 'rarity'),
    isFifth: true,
  })
  const { priceCp, per, notes } = priceUnlessMagic(facts.details, () => {
    const value = numberAt(entry, 'value')
    if (!value) throw new Refused(NO_PRICE)
    // Its copper is a hundredth of a gold piece, whatever the campaign's ratios.
    return { ...wholePrice((value * worthOf('gp', atBookRatios(coins))) / 100, bundleInName(name)), notes: [] }
  })
  const description = describedAs(wordsOf(entry).join('\n').trim())
  const attunement = attunedIf(...valuesAt(entry, 'reqAttune'))
  reading.addItem(row, { name, priceCp, per: per ?? 1, kind, ...facts, ...description, ...attunement }, notes)
}
