import { isEqual } from 'es-toolkit'
import type { z } from 'zod'
import { systemsOf, type Fact } from '../../campaign/records'
import { dated, joined, named, say, type Phrase } from '../../core/phrase'
import { counted } from '../../core/words'
import { fieldText, rowName } from '../../rules/model/field-text'
import { fieldsOf, type FieldContext, type FieldSpec } from '../../rules/model/fields'
import type { Fields } from '../../rules/model/world'
import { rulesOf } from '../../rules/registry'
import { list, paragraph, section, subheading, table, type Cell } from '../model/document'
import type { HandoutKind } from '../model/kind'
import { ALL_TIME } from '../model/reader'
import { dateOf } from '../parts/span'
import { rulesInCoins } from '../../rules/model/book-coin'
import { factEntry } from '../parts/log'

type Context = Omit<FieldContext, 'values'>
type ListField = FieldSpec & { control: 'list' }

const drawn = (schema: z.ZodObject, values: Fields, context: Context) =>
  fieldsOf(schema).filter(({ when }) => when?.({ ...context, values }) ?? true)

/** A whole row of a table. Tables within it are only counted. */
function rowText({ shape }: ListField, values: Fields, context: Context): Phrase {
  const parts = drawn(shape, values, context).flatMap((field): Phrase[] => {
    const value = values[field.key]
    if (field.key === 'name' || field.control === 'group' || (value ?? '') === '') return []
    if (field.control === 'list')
      return (value as unknown[]).length > 0 ? [counted((value as unknown[]).length, field.noun)] : []
    return [say`${field.label}: ${fieldText(field, value, { ...context, values })}`]
  })
  return joined(parts, ' · ')
}

function listChanges(field: ListField, ours: Fields[], book: Fields[], path: string[], context: Context): Cell[][] {
  const keyed = (rows: Fields[]) => new Map(rows.map((row, index) => [String(row.key ?? row.name ?? index), row]))
  const [now, before] = [keyed(ours), keyed(book)]
  return [...new Set([...now.keys(), ...before.keys()])].flatMap((key, index) => {
    const [row, was] = [now.get(key), before.get(key)]
    const name = rowName(field, (row ?? was)!, index)
    if (row && was) return changesIn(field.shape, row, was, [...path, name], context)
    const change = row
      ? { text: 'Added', strong: true, details: [rowText(field, row, context)] }
      : { text: 'Removed', strong: true }
    return [[[...path, name].join(': '), '', change]]
  })
}

/** Each rule that differs from the book: its name, the book's value and ours. */
function changesIn(schema: z.ZodObject, ours: Fields, book: Fields, within: string[], context: Context): Cell[][] {
  return drawn(schema, ours, context).flatMap((field) => {
    const [now, was] = [ours[field.key], book[field.key]]
    const path = [...within, field.label]
    if (isEqual(now, was)) return []
    if (field.control === 'group') return changesIn(field.shape, now as Fields, was as Fields, path, context)
    if (field.control === 'list') return listChanges(field, now as Fields[], was as Fields[], path, context)
    const text = (values: Fields) => fieldText(field, values[field.key], { ...context, values })
    return [[path.join(': '), text(book), { text: text(ours), strong: true }]]
  })
}

const rulingsTable = (facts: readonly Fact[]) =>
  table(
    [{ label: 'Date', kind: 'date' }, { label: 'Project or action' }, { label: 'Ruling' }],
    facts.map((fact) => [
      dateOf(fact),
      { text: fact.subject ?? '', details: fact.who ? [named(fact.who)] : [] },
      factEntry(fact),
    ]),
  )

export const houseRules: HandoutKind = {
  id: 'house-rules',
  name: 'House rules and rulings',
  group: 'For the table',
  summary: 'Where your table departs from the book, and how its gaps are filled.',
  switch: { label: 'Rulings where the book is silent', on: true },

  async make(reader, { switched: withRulings }) {
    const { state } = reader
    const blocks = systemsOf(state).flatMap((system) => {
      const rules = rulesOf(system, state.settings)
      const changes = changesIn(system.rules, rules, rulesInCoins(system, state.settings.coins), [], {
        world: state,
        crafter: null,
        rules,
      })
      const rulings = withRulings ? Object.values(system.rulings) : []
      return section(
        system.name,
        paragraph(system.summary, 'quiet'),
        changes.length > 0
          ? table([{ label: 'Rule' }, { label: 'The book' }, { label: 'At our table' }], changes)
          : paragraph('We play it by the book.'),
        rulings.length > 0 ? subheading('Rulings', changes.length > 0 ? 'The house rules above come first' : '') : [],
        list(rulings.map(({ title, text }) => ({ text: title, strong: true, details: [text] }))),
      )
    })
    const made = section('Rulings made at the table', rulingsTable(await reader.facts(ALL_TIME, undefined, 'ruling')))
    return {
      label: 'House rules and rulings',
      title: state.settings.name,
      subtitle: say`As they stand on ${dated(reader.today)}`,
      blocks: [...blocks, ...made],
    }
  },
}
