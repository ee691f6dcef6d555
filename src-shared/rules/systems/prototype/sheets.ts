import { z } from 'zod'
import { fieldNames } from '../../../core/secrets'
import type { Modifier } from '../../../core/checks'
import { signed } from '../../../core/words'
import { field } from '../../model/fields'
import { linkTo } from '../../model/links'
import { readSheet, type Sheet } from '../../model/system'
import { ABILITIES, abilityBonus, wholeNumber, type Ability, type Character, type Item } from '../../model/world'
import type { Condition } from './rules'

const days = (label: string) =>
  field.optional(field.number(label, 1, 3650, { blank: 'Not yet known', help: 'Needed only to complete it.' }))

/** The figures come from a book that is not part of these rules, so none has a default. */
export const dataSheetSchema = z.strictObject({
  buildDc: field.number('Build DC', 1, 100),
  buildCostCp: field.money('Build cost'),
  partsKitCp: field.money('Parts kit cost'),
  rechargeKitCp: field.money('Recharge kit cost'),
  hitPoints: field.number('Hit points', 1, 10_000),
  saveDc: field.number('Save DC', 1, 100),
  designDays: days('Design days'),
  buildDays: days('Build days'),
  weight: field.text('Weight'),
  features: field.text('Features', { long: true }),
})
export type DataSheet = z.infer<typeof dataSheetSchema>

/** What changes as a prototype is used. */
export const wearSchema = z.strictObject({
  charges: field.number('Charges', 0, 100, { default: 0 }),
  damage: field.number('Hit points lost', 0, 10_000, { default: 0 }),
  jammed: field.flag('Jammed'),
})

const gadgetSchema = z.strictObject({
  /** Null for an item that is neither a prototype nor a gadget. */
  design: dataSheetSchema.nullable().default(null),
  completed: z.boolean().default(false),
  charges: wholeNumber(0, 100).default(0),
  damage: wholeNumber(0, 10_000).default(0),
  jammed: z.boolean().default(false),
  researchedBy: z.array(linkTo('characters', 'stays')).default([]),
})
export type Gadget = z.infer<typeof gadgetSchema>

export const gadgetSheet: Sheet<Gadget> = {
  key: 'prototype',
  on: 'items',
  title: 'Data sheet',
  playersSee: fieldNames('design completed charges damage jammed researchedBy'),
  schema: gadgetSchema,
}

export type Prototype = Gadget & { item: Item; design: DataSheet; hitPoints: number; condition: Condition }

export function prototypeOf(item: Item): Prototype | null {
  const gadget = readSheet(gadgetSheet, item)
  if (!gadget.design) return null
  const hitPoints = Math.max(0, gadget.design.hitPoints - gadget.damage)
  const condition = item.broken || hitPoints === 0 ? 'broken' : gadget.jammed ? 'jammed' : 'sound'
  return { ...gadget, design: gadget.design, item, hitPoints, condition }
}

export const PROTOTYPE = 'Prototype'
export const PARTS_KIT = 'parts kit'

const tinkerSchema = z.strictObject({
  proficiency: field.optional(
    field.number('Proficiency with tinker’s tools', -20, 200, {
      blank: 'By level',
      help: 'Enter 0 if not proficient.',
    }),
  ),
})

export const tinkerSheet: Sheet<z.infer<typeof tinkerSchema>> = {
  key: 'prototype',
  on: 'characters',
  title: 'Tinkering',
  playersSee: fieldNames('proficiency'),
  schema: tinkerSchema,
  summary: ({ proficiency }) => (proficiency ? [`Tinker’s tools ${signed(proficiency)}`] : []),
}

export function tinkerModifiers(character: Character, ability: Ability): Modifier[] {
  const byLevel = 1 + Math.ceil(Math.max(1, character.level) / 4)
  return [
    { label: ABILITIES[ability], amount: abilityBonus(character, ability) },
    { label: 'tinker’s tools', amount: readSheet(tinkerSheet, character).proficiency ?? byLevel },
  ]
}
