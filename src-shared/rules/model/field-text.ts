import { money, type Phrase } from '../../core/phrase'
import { formatNumber, listed } from '../../core/words'
import { formatWork } from '../../core/work-time'
import { optionsOf, type FieldContext, type FieldSpec } from './fields'
import type { Fields } from './world'

/** A single field's value as the GM reads it. */
export function fieldText(field: FieldSpec, value: unknown, context: FieldContext): Phrase {
  if (value == null && field.firstIfEmpty && field.control === 'choice')
    return optionsOf(field.options, context)[0]?.label ?? 'None'
  if (value == null) return field.blank ?? 'None'
  switch (field.control) {
    case 'money':
      return money(Number(value), field.usualCp)
    case 'work':
      return formatWork(Number(value), field.largest)
    case 'number':
      return formatNumber(Number(value))
    case 'flag':
      return value ? 'Yes' : 'No'
    case 'choice':
    case 'choices': {
      const chosen = optionsOf(field.options, context).filter((option) => [value].flat().includes(option.value))
      return listed(chosen.map(({ label }) => label)) || 'None'
    }
    default:
      return String(value)
  }
}

/** What a row of a table is called: by its name, or else by its level or its place. */
export const rowName = ({ noun }: { noun: string }, row: Fields, index: number) =>
  String(row.name || `${noun} ${row.level ?? index + 1}`)
