import { z } from 'zod'
import { field, findRow, rowFields, rowKey, type FieldContext } from '../../model/fields'

const thingFields = {
  ...rowFields,
  named: field.flag('Each one has a name'),
}
export const thingSchema = z.strictObject(thingFields)
export type CountedThing = z.infer<typeof thingSchema>

const usual = (name: string, named: boolean) => ({ key: name, name, named })

export const thingsField = field.list('Counted things', 'counted thing', thingFields, {
  default: [usual('Favour', true), usual('Contact', true), usual('Renown', false)],
  ownScreen: true,
})

/** One that was removed, or came with another GM's activity, is a plain count under its key, which is its first name. */
export const thingIn = (things: readonly CountedThing[], key: string): CountedThing =>
  findRow(things, key) ?? usual(key, false)

function thingOptions({ rules, values }: FieldContext) {
  const things = (rules.things ?? []) as CountedThing[]
  const chosen = typeof values.thing === 'string' && values.thing ? [thingIn(things, values.thing)] : []
  return [...new Set([...things, ...chosen])].map((thing) => ({ value: rowKey(thing), label: thing.name }))
}

export const thingField = field.pick('Counted thing', thingOptions)
