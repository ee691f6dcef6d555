import { z } from 'zod'
import { costShare, GP, type Cp } from '../../../core/money'
import { field } from '../../model/fields'
import { itemProduct, type ItemOrder } from '../../model/catalog'

export const fractionRule = (label: string, numerator: number, denominator: number) =>
  field.group(label, {
    numerator: field.number('Parts', 0, 1000, { default: numerator }),
    denominator: field.number('Out of', 1, 1000, { default: denominator }),
  })
export const fractionSchema = z.strictObject({ numerator: z.number(), denominator: z.number() })
export type Fraction = z.infer<typeof fractionSchema>

export const costAt = (amount: Cp, { numerator, denominator }: Fraction) => costShare(amount, numerator, denominator)

const FRACTION_WORDS: Record<string, string> = { '1/2': 'Half', '1/3': 'A third', '1/4': 'A quarter', '1/5': 'A fifth' }
export function fractionText({ numerator, denominator }: Fraction) {
  const figures = `${numerator}/${denominator}`
  return FRACTION_WORDS[figures] ?? figures
}

export const materialRules = {
  materials: fractionRule('Materials, as a part of the price', 1, 3),
  ruinMargin: field.number('A miss by this much ruins materials', 1, 100, { default: 5 }),
  ruined: fractionRule('Part of the materials ruined', 1, 2),
  masterworkPrices: field.group('Price of masterwork', {
    weapon: field.money('Weapon', { default: 300 * GP }),
    doubleWeapon: field.money('Double weapon', { default: 600 * GP }),
    ammunition: field.money('Each piece of ammunition', { default: 6 * GP }),
    armour: field.money('Armour', { default: 150 * GP }),
    shield: field.money('Shield', { default: 150 * GP }),
    tool: field.money('Tool', { default: 50 * GP }),
  }),
}
type MaterialRules = z.output<z.ZodObject<typeof materialRules>>

export const masterworkFields = {
  masterwork: field.flag('Masterwork'),
  masterworkPriceCp: field.optional(
    field.money('Price of the masterwork', {
      blank: 'Standard for its kind',
      when: ({ values }) => values.masterwork === true,
    }),
  ),
}
type MasterworkOrder = ItemOrder & z.output<z.ZodObject<typeof masterworkFields>>

export const masterworkProduct = {
  ...itemProduct<MasterworkOrder>(({ masterwork }) => ({ traits: masterwork ? ['Masterwork'] : [] })),
  finerAims: [{ masterwork: true }],
}

/** What masterwork adds to the price of one bundle. Null where the rules name no price for the kind of item. */
export function masterworkPrice(rules: MaterialRules, order: MasterworkOrder): Cp | null {
  if (!order.masterwork) return 0
  const prices: Partial<Record<string, Cp>> = rules.masterworkPrices
  const each = prices[order.kind]
  return order.masterworkPriceCp ?? (each === undefined ? null : each * order.per)
}

export const NO_MASTERWORK_PRICE = {
  refusal: 'The rules give no masterwork price for this kind of item. Enter one, or change the kind.',
}
