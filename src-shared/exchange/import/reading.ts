import { omit } from 'es-toolkit'
import { entryKey } from '../../campaign/catalog'
import {
  incomingCharacterSchema,
  type ImportBatch,
  type IncomingCalendar,
  type IncomingCharacter,
  type LooseCodex,
} from '../../campaign/imports'
import { checkSheets } from '../../campaign/records'
import type { Cp } from '../../core/money'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { formatNumber } from '../../core/words'
import { catalogEntrySchema, type CatalogEntry } from '../../rules/model/catalog'
import { characterSchema } from '../../rules/model/world'

/** With no kind, an item takes that of its namesake in the catalog. */
export type FoundItem = Omit<CatalogEntry, 'kind'> &
  Partial<Pick<CatalogEntry, 'kind'>> & {
    /** The details that the file does not state, but only suggests. They change no entry that is in the catalog already. */
    guessed?: string[]
  }

/** A project as a spreadsheet gives it. It becomes a plan once there is a campaign to look its names up in. */
export interface FoundProject {
  name: string
  crafter: string
  activity: string
  workshop: string
  notes: string
  priceCp?: Cp
  per?: number
  paidCp: Cp
  worked: number
  progress: string
  /** Cells for the activity's own fields, by the field's label. */
  cells: Record<string, string>
}

/** `row` counts from 1: the row of a spreadsheet, the line of a compendium, or the place in a list. */
export type Found<T> = { row: number; value: T; notes: string[] }
export type Skipped = { row: number; name: string; reason: string }

/** All that a file holds, before it meets a campaign. */
export class Reading {
  readonly items: Found<FoundItem>[] = []
  readonly characters: Found<IncomingCharacter>[] = []
  readonly projects: Found<FoundProject>[] = []
  readonly calendars: Found<IncomingCalendar>[] = []
  readonly codices: Found<LooseCodex>[] = []
  readonly houseRules: Found<ImportBatch['houseRules'][number]>[] = []
  readonly activities: Found<ImportBatch['activities'][number] & { name: string }>[] = []
  readonly facilities: Found<ImportBatch['facilities'][number]>[] = []
  readonly markets: Found<ImportBatch['markets'][number]>[] = []
  readonly skipped: Skipped[] = []
  private readonly firstRows = new Map<string, number>()

  constructor(public format: string) {}

  skip(row: number, name: string, reason: string): void {
    this.skipped.push({ row, name, reason })
  }

  /** Reads one row. A refusal skips that row alone. */
  attempt(row: number, name: string, read: () => unknown): void {
    try {
      read()
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      this.skip(row, name, error.message)
    }
  }

  /** Refuses a row that has the name of an earlier one. */
  claim(row: number, key: string) {
    const first = this.firstRows.get(key)
    if (first !== undefined) throw new Refused(`Row ${formatNumber(first)} has the same name, and is the one taken.`)
    this.firstRows.set(key, row)
  }

  addItem(row: number, item: FoundItem, notes: string[] = []): void {
    const name = tidyName(item.name)
    named(() => validated(catalogEntrySchema, { ...omit(item, ['guessed']), name, kind: item.kind ?? 'gear' }))
    this.claim(row, `item ${item.system ?? ''} ${entryKey({ name })}`)
    this.items.push({ row, value: { ...item, name }, notes })
  }

  addCharacter(row: number, character: IncomingCharacter, notes: string[] = []): void {
    const incoming = named(() => validated(incomingCharacterSchema, { ...character, name: tidyName(character.name) }))
    const record = omit(incoming, ['purseCp', 'guild', 'isWholeSheet'])
    named(() => checkSheets('characters', validated(characterSchema, { ...record, id: 'c0' }).data))
    this.claim(row, `character ${entryKey(record)}`)
    this.characters.push({ row, value: { ...character, name: record.name }, notes })
  }
}

/** Names are what is matched, so a no-break space or a doubled one must not make a second record. */
function tidyName(name: string): string {
  if (!/[\p{L}\p{N}\p{So}]/u.test(name)) throw new Refused('It has no name.')
  return name.replace(/\s+/g, ' ').trim()
}

const LABELS: Record<string, string> = {
  priceCp: 'Price',
  purseCp: 'Purse',
  per: 'Bundle',
  level: 'Level',
  hoursPerDay: 'Hours a day',
  bonus: 'Bonus',
  guild: 'Guild',
  abilities: 'Ability score',
}

/** A schema's words suit a form, where they stand beside their field. Here they need its name. */
function named<T>(check: () => T): T {
  try {
    return check()
  } catch (error) {
    const label = error instanceof Refused && LABELS[error.field.split('.').findLast((key) => key in LABELS) ?? '']
    throw label ? new Refused(`${label}: ${error.message}`) : error
  }
}

/** A cell as a message quotes it. */
export const quoted = (text: string) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`

/** Letters and digits alone, for matching headers and names however they are typed. */
export const folded = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('armor', 'armour')
