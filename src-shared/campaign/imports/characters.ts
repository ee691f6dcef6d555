import { isEqual, isPlainObject, mapValues, union } from 'es-toolkit'
import { Refused } from '../../core/refused'
import { sameName } from '../../rules/model/codex'
import type { Id } from '../../rules/model/links'
import { balanceOf, type Character } from '../../rules/model/world'
import { guildOf } from '../../rules/registry'
import { moneyCommands } from '../accounts/money-commands'
import { entryKey } from '../catalog/entries'
import { saveRecord } from '../edits/save-record'
import { joinKeepingRanks } from '../guilds/commands'
import { Transaction } from '../ledger/transaction'
import { checkSheets } from '../records/sheets'
import type { ImportAction, IncomingCharacter } from './batch'

type Named = { name: string }
const isNamed = (value: unknown): value is Named => isPlainObject(value) && typeof value.name === 'string'

/** Lays a file's values over the GM's. Lists are joined, and their rows matched by name, so nothing of the GM's is lost. */
function overlaid(mine: unknown, theirs: unknown): unknown {
  if (isPlainObject(mine) && isPlainObject(theirs))
    return { ...mine, ...mapValues(theirs, (value, key) => overlaid(mine[key], value)) }
  if (!Array.isArray(mine) || !Array.isArray(theirs)) return theirs
  if (!mine.every(isNamed) || !theirs.every(isNamed)) return union(mine, theirs)
  const rows = new Map<string, unknown>(mine.map((row) => [entryKey(row), row]))
  for (const row of theirs) rows.set(entryKey(row), overlaid(rows.get(entryKey(row)), row))
  return [...rows.values()]
}

/** Whether they had to join. A guild is matched by name, and ranks stay as recognised as they were. */
function joins(tx: Transaction, character: Character, name: string): boolean {
  const namesakes = Object.values(tx.state.guilds).filter((guild) => sameName(guild.name, name))
  const { id } =
    namesakes.find(({ archived }) => !archived) ?? namesakes[0] ?? saveRecord(tx, 'guilds', undefined, { name }).record
  if (guildOf(tx.state, character)?.id === id) return false
  joinKeepingRanks(tx, character, id)
  return true
}

type Sheets = Character['data']

const markOf = (sheet: string, list: string, row: unknown) =>
  `${sheet} ${list} ${isNamed(row) ? entryKey(row) : String(row)}`

/** Each row of each list on the sheets: a tool, a skill, a language. */
const rowsListedIn = (sheets: Sheets) =>
  Object.entries(sheets).flatMap(([sheet, fields]) =>
    Object.entries(fields).flatMap(([list, rows]) =>
      Array.isArray(rows) ? rows.map((row) => markOf(sheet, list, row)) : [],
    ),
  )

/** Takes away what the last import listed and this one does not. What was learned here was never listed, and stays. */
function withoutDropped({ data, imported }: Character, incoming: Sheets): Sheets {
  const dropped = new Set(imported?.listed)
  for (const mark of rowsListedIn(incoming)) dropped.delete(mark)
  return mapValues(data, (fields, sheet) =>
    mapValues(fields, (rows, list) =>
      Array.isArray(rows) && sheet in incoming ? rows.filter((row) => !dropped.has(markOf(sheet, list, row))) : rows,
    ),
  )
}

/** Characters are matched by name, or else by the name that they were last imported under. Those in play come before the archived. */
export function characterImporter(tx: Transaction) {
  const everyone = Object.values(tx.state.characters).sort((a, b) => Number(b.archived) - Number(a.archived))
  const ids = new Map([
    ...everyone.flatMap(({ imported, id, archived }) =>
      imported && !archived ? [[entryKey(imported), id] as const] : [],
    ),
    ...everyone.map((character) => [entryKey(character), character.id] as const),
  ])
  return ({
    purseCp,
    guild,
    sameAs,
    isWholeSheet,
    name,
    ...incoming
  }: IncomingCharacter): { action: ImportAction; id: Id } => {
    const key = entryKey({ name })
    const before = sameAs ? tx.need('characters', sameAs) : tx.state.characters[ids.get(key) ?? '']
    if (before?.archived) throw new Refused(`${before.name} is archived. Unarchive them first.`)
    const mine = before && isWholeSheet ? { ...before, data: withoutDropped(before, incoming.data) } : before
    const merged = overlaid(mine ?? { name }, incoming) as Character
    const edited =
      !isEqual(before, { ...merged, data: checkSheets('characters', merged.data) }) || ids.get(key) !== before?.id
    const { id } = edited ? saveRecord(tx, 'characters', before?.id, merged).record : before!
    ids.set(key, id)
    const recounted = purseCp !== undefined && purseCp !== balanceOf(tx.state, id)
    if (recounted)
      moneyCommands['purse.set'].decide(tx, { account: id, cp: purseCp, note: before ? '' : 'Opening balance' })
    const joined = guild !== undefined && joins(tx, tx.need('characters', id), guild)
    if (!edited && !recounted && !joined) return { id, action: 'same' }
    const listed = isWholeSheet ? rowsListedIn(incoming.data) : (before?.imported?.listed ?? [])
    tx.put('characters', { ...tx.need('characters', id), imported: { name, listed } })
    return { id, action: before ? 'update' : 'add' }
  }
}
