import { ensureString } from 'ensure-string'
import { isPlainObject, upperFirst } from 'es-toolkit'
import { MOST_ROWS } from '../../campaign/imports'
import type { CampaignState } from '../../campaign/records'
import { Refused } from '../../core/refused'
import type { OpenedFile } from '../../host'
import { calendariaIn, readCalendaria } from './json/calendaria'
import { flagAt, has, textAt } from './json/dig'
import { readFantasyCalendar } from './json/fantasy-calendar'
import { isKnownRecord, readRecords, type JsonRecord } from './json/records'
import { readSimpleCalendar, simpleCalendarsIn } from './json/simple-calendar'
import { Reading } from './reading'
import { isSharedFile, readSharedFile } from './shared-files'
import { allAtOnce, type Steps } from './steps'
import { TOO_MANY_ROWS, type Sheet } from './tables/grid'
import { layoutOf, type Layout } from './tables/layout'
import { Matcher } from './tables/matcher'
import { parseTable } from './tables/parse-text'
import { readTable } from './tables/read-table'

const MOST_BYTES = 20 * 1024 * 1024
const TOO_LARGE = 'It is larger than 20 MB. Split it into smaller files.'

/** A file that has been parsed, but not yet understood. */
export type Source = { name: string } & ({ sheets: Sheet[] } | { records: JsonRecord[] } | { document: unknown })

/** Whether it is a whole campaign, by its name or by its first line. */
export async function isCampaignFile(file: OpenedFile): Promise<boolean> {
  if (/\.guildwright$/i.test(file.name)) return true
  for await (const chunk of file.chunks())
    return /^\s*\{\s*"format":\s*"guildwright-campaign"/.test(new TextDecoder().decode(chunk.subarray(0, 100)))
  return false
}

async function bytesOf(file: OpenedFile): Promise<ArrayBuffer> {
  if (file.size > MOST_BYTES) throw new Refused(TOO_LARGE)
  const bytes = new Uint8Array(file.size)
  let length = 0
  for await (const chunk of file.chunks()) {
    if (length + chunk.length > bytes.length) throw new Refused('It changed while it was being read. Try again.')
    bytes.set(chunk, length)
    length += chunk.length
  }
  return bytes.buffer.slice(0, length)
}

export const textOf = async (file: OpenedFile) => ensureString(await bytesOf(file))

export async function openSource(file: OpenedFile, state: CampaignState): Promise<Source> {
  const { name } = file
  const bytes = await bytesOf(file)
  const isZip = String.fromCharCode(...new Uint8Array(bytes.slice(0, 4))) === 'PK\x03\x04'
  if (!isZip && !/\.xls[xm]$/i.test(name)) return sourceOf(name, ensureString(bytes), state)
  const { readWorkbook } = await import('./tables/workbook')
  const sheets = await readWorkbook(bytes)
  if (sheets.length === 0) throw new Refused('It is empty.')
  return { name, sheets }
}

function parsed(text: string): Omit<JsonRecord, 'row'> {
  try {
    return { value: JSON.parse(text) }
  } catch (error) {
    return { value: undefined, fault: `It is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}` }
  }
}

/** A Foundry compendium is a log: a later line replaces or deletes the one with its id. */
function recordsByLine(lines: string[]): JsonRecord[] {
  const records = new Map<string | number, JsonRecord>()
  lines.forEach((line, index) => {
    if (line.trim() === '') return
    const record = { row: index + 1, ...parsed(line) }
    const id = textAt(record.value, '_id') || index
    if (flagAt(record.value, '$$deleted')) records.delete(id)
    else if (!has(record.value, '$$indexCreated')) records.set(id, record)
  })
  return [...records.values()]
}

export function sourceOf(name: string, text: string, state: CampaignState): Source {
  if (text.length > MOST_BYTES) throw new Refused(TOO_LARGE)
  if (text.trim() === '') throw new Refused('It is empty.')
  if (text.includes('\0')) throw new Refused('It is not text, nor an .xlsx workbook. Save it as .xlsx or CSV, or paste its cells.')
  if (!/^\s*(?:\{|\[\s*(?:[\]{"]|\[\s*["\d]))/.test(text) && !/\.(?:jsonl?|db)$/i.test(name))
    return { name, sheets: [{ name, rows: parseTable(text, state) }] }
  const { value, fault } = parsed(text)
  if (!fault) return { name, document: value }
  const lines = text.trimEnd().split(/\r\n?|\n/, MOST_ROWS + 1)
  const isByLine = lines.slice(0, 5).some((line) => line.startsWith('{') && isPlainObject(parsed(line).value))
  if (!isByLine) throw new Refused(fault)
  if (lines.length > MOST_ROWS) throw new Refused(TOO_MANY_ROWS)
  return { name, records: recordsByLine(lines) }
}

/** One record, a list of them, or an object that wraps the list. */
function recordsIn(document: unknown): JsonRecord[] {
  const inner = isPlainObject(document) && !isKnownRecord(document) ? Object.values(document) : [document]
  const values = inner.flatMap((each) => (Array.isArray(each) ? each : isKnownRecord(each) ? [each] : []))
  if (values.length > MOST_ROWS) throw new Refused(TOO_MANY_ROWS)
  return values.map((value, index) => ({ row: index + 1, value }))
}

/** The names of the calendars in a file, where the GM must choose one. */
export const calendarNamesIn = (source: Source): string[] =>
  'document' in source
    ? simpleCalendarsIn(source.document).map((each, index) => textAt(each, 'name') || `Calendar ${index + 1}`)
    : []

export interface ReadingChoices {
  layout?: Layout | undefined
  /** Which of a file's calendars, from 0. */
  calendar?: number
  /** Which of a workbook's sheets, from 0. */
  sheet?: number
}

/** The first sheet that holds a list, or else the first of all. */
export function usualSheet(sheets: readonly Sheet[], state: CampaignState): number {
  const matcher = new Matcher(state)
  const layouts = sheets.length > 1 ? sheets.map(({ rows }) => layoutOf(rows, state, {}, matcher)) : []
  const lists = layouts.filter(({ columns, kind }) => matcher.isWhole(columns, kind))
  return Math.max(0, layouts.indexOf(lists.find(({ headerRow }) => headerRow > 0) ?? lists[0]!))
}

export const readSource = (...given: Parameters<typeof readingSteps>) => allAtOnce(readingSteps(...given))

/** Reads a source in a campaign's coins, with the fields of its rule systems. It throws `Refused`. */
export function* readingSteps(source: Source, state: CampaignState, choices: ReadingChoices = {}): Steps<Reading> {
  if ('sheets' in source) {
    const { rows } = source.sheets[choices.sheet ?? usualSheet(source.sheets, state)]!
    return yield* readTable(rows, choices.layout ?? layoutOf(rows, state), state)
  }
  if ('records' in source) return yield* readRecords(source.records, state.settings.coins)
  const { document } = source
  if (isSharedFile(document)) return readSharedFile(document)
  const title =
    upperFirst(
      source.name
        .replace(/\.\w+$/, '')
        .replace(/[-_]+/g, ' ')
        .trim(),
    ) || 'Imported calendar'
  const [simple, calendaria] = [simpleCalendarsIn(document)[choices.calendar ?? 0], calendariaIn(document)]
  if (!simple && !calendaria && !has(document, 'static_data.year_data'))
    return yield* readRecords(recordsIn(document), state.settings.coins)
  const reading = new Reading(calendaria ? 'Calendaria' : simple ? 'Simple Calendar' : 'Fantasy-Calendar')
  if (calendaria) readCalendaria(reading, calendaria, title)
  else if (simple) readSimpleCalendar(reading, document, simple, title)
  else readFantasyCalendar(reading, document, title)
  return reading
}
