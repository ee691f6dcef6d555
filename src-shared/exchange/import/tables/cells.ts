import { sumBy } from 'es-toolkit'
import type { CampaignState } from '../../../campaign/records'
import type { Coin, Cp } from '../../../core/money'
import { Refused } from '../../../core/refused'
import { validated } from '../../../core/validate'
import { listed, parseWhole } from '../../../core/words'
import { parseWork } from '../../../core/work-time'
import { fieldsOf, optionsOf, type FieldContext, type FieldSpec } from '../../../rules/model/fields'
import type { RuleSystem } from '../../../rules/model/system'
import type { Fields } from '../../../rules/model/world'
import { rulesOf } from '../../../rules/registry'
import { withoutMarkdown } from '../markup'
import { isBlank, readAmount, withPlainDigits } from '../prices'
import { folded, quoted, type Reading } from '../reading'
import { fieldKey, isSingleValue } from './columns'
import { tidy } from './grid'

export interface Column {
  place: number
  header: string
  /** The coin that its bare numbers count, if the header names one. */
  coin: string
}

/** Runs a reader of one cell, and names the cell in its refusal. */
export function inCell<T>(label: string, text: string, read: (text: string) => T): T {
  try {
    return read(text)
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    throw new Refused(`${label}${error.message.includes(quoted(text)) ? ':' : ` is ${quoted(text)}.`} ${error.message}`)
  }
}

// A spreadsheet may show a whole number with decimals.
const wholeIn = (text: string) => parseWhole(withPlainDigits(text).replace(/[.,]0{1,2}$/, ''))

/** One row, by the meanings of its columns. */
export class Cells {
  constructor(
    private readonly row: readonly string[],
    private readonly columns: ReadonlyMap<string, Column[]>,
    readonly coins: readonly Coin[],
  ) {}

  private writtenIn({ place }: Column) {
    // An export puts an apostrophe before text that a spreadsheet would take for a formula.
    return tidy(this.row[place]).replace(/^'(?=[-=+@＝＋－＠])/, '')
  }

  textIn(column: Column) {
    return withoutMarkdown(this.writtenIn(column))
  }

  /** The text with any Markdown left in. */
  written(key: string): string {
    const [column] = this.columnsOf(key)
    return column ? this.writtenIn(column) : ''
  }

  columnsOf(key: string): Column[] {
    return this.columns.get(key) ?? []
  }

  private filledColumns(key: string): Column[] {
    return this.columnsOf(key).filter((column) => !isBlank(this.textIn(column)))
  }

  text(key: string): string {
    const [column] = this.columnsOf(key)
    return column ? this.textIn(column) : ''
  }

  /** The text on one line, for a name. */
  line(key: string): string {
    return this.text(key).replace(/\s+/g, ' ')
  }

  read<T>(key: string, read: (text: string) => T): T | undefined {
    const text = this.text(key)
    return isBlank(text) ? undefined : inCell(this.columnsOf(key)[0]!.header, text, read)
  }

  whole(key: string): number | undefined {
    return this.read(key, wholeIn)
  }

  /** A whole number from each filled column with that meaning. */
  wholes(key: string): { header: string; value: number }[] {
    const filled = this.filledColumns(key)
    return filled.map((column) => ({
      header: column.header,
      value: inCell(column.header, this.textIn(column), wholeIn),
    }))
  }

  /** The sum of all the columns with that meaning. */
  amount(key: string): Cp | undefined {
    const filled = this.filledColumns(key)
    if (filled.length === 0) return undefined
    return sumBy(filled, (column) =>
      inCell(column.header, this.textIn(column), (text) => readAmount(text, this.coins, column.coin)),
    )
  }

  /** The filled cells that are for a rule system's own fields. */
  fieldTexts(): Record<string, string> {
    const keys = [...this.columns.keys()].filter((key) => key.startsWith('field:') && !/^[-–—]?$/.test(this.text(key)))
    return Object.fromEntries(keys.map((key) => [key, this.text(key)]))
  }
}

export type RowReader = (reading: Reading, row: number, cells: Cells) => void

export const partsOf = (text: string) =>
  text
    .split(/[,;\n]| and /)
    .map((part) => part.trim())
    .filter(Boolean)

export function choiceIn(text: string, options: readonly { value: string; label: string }[]): string {
  const wanted = folded(text.replace(/^\s*sr\b/i, 'senior').replace(/^\s*jr\b/i, 'junior'))
  const begun = options.filter(({ label }) => wanted && folded(label).startsWith(wanted))
  const option =
    options.find(({ value, label }) => [folded(label), folded(value)].includes(wanted)) ??
    (begun.length === 1 ? begun[0] : undefined)
  if (option) return option.value
  const labels = options.map(({ label }) => label)
  throw new Refused(
    labels.length > 0 && labels.length <= 12 ? `The choices are ${listed(labels)}.` : 'That is not one of the choices.',
  )
}

/** An odd cell beside good ones is worth a remark, but not the loss of the row. */
export function orRemark<T>(notes: string[], read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    notes.push(`Left out: ${error.message}`)
  }
}

export function flagIn(text: string): boolean {
  if (/^(?:y|yes|true|x|1|✓|✔|proficient|trained|expertise)$/i.test(text)) return true
  if (/^(?:n|no|false|0)$/i.test(text)) return false
  throw new Refused('Write yes or no.')
}

function valueIn(text: string, field: FieldSpec, context: FieldContext, coins: readonly Coin[]): unknown {
  switch (field.control) {
    case 'number':
      return wholeIn(text)
    case 'money':
      return readAmount(text, coins, coins.find(({ cp }) => cp === field.usualCp)?.symbol)
    case 'work':
      return parseWork(text)
    case 'flag':
      return flagIn(text)
    case 'choice':
      return choiceIn(text, optionsOf(field.options, context))
    case 'choices':
      return partsOf(text).map((part) => choiceIn(part, optionsOf(field.options, context)))
    default:
      return text
  }
}

export const contextIn = (state: CampaignState, system: RuleSystem) => ({
  world: state,
  crafter: null,
  rules: rulesOf(system, state.settings),
  values: {},
})

/** The values that a row gives for the fields of a form, each read as that form would show it. */
export function fieldsFrom(
  texts: Record<string, string>,
  schema: Parameters<typeof fieldsOf>[0],
  context: FieldContext & { world: CampaignState },
): Fields {
  const given = fieldsOf(schema).filter((field) => isSingleValue(field) && fieldKey(field) in texts)
  const read = (field: (typeof given)[number]) => (text: string) =>
    validated(schema.shape[field.key], valueIn(text, field, context, context.world.settings.coins))
  return Object.fromEntries(
    given.map((field) => [field.key, inCell(field.label, texts[fieldKey(field)]!, read(field))]),
  )
}
