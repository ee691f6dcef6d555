import { isEqual, isPlainObject, mapValues, omit, union } from 'es-toolkit'
import { calendarOf } from '../../core/calendar'
import { Refused } from '../../core/refused'
import { rulesInCoins } from '../../rules/model/book-coin'
import { looseRecipe, recipeKey, sameName, type Recipe } from '../../rules/model/codex'
import { rowKey, type Row } from '../../rules/model/fields'
import { balanceOf, type Character, type Id } from '../../rules/model/world'
import { activityById, guildOf, rulesOf, systemsIn } from '../../rules/registry'
import { checkAccount } from '../accounts/checks'
import { moneyCommands } from '../accounts/money-commands'
import { entryKey } from '../catalog/entries'
import { saveRecord } from '../edits/save-record'
import { joinKeepingRanks } from '../guilds/commands'
import type { Transaction } from '../ledger/transaction'
import { titleOfWork } from '../links/titles'
import { projectCommands } from '../projects/commands'
import type { Project } from '../records/project'
import { checkSheets } from '../records/sheets'
import type { CampaignState } from '../records/state'
import { setCalendar } from '../settings/calendar'
import { settingsCommands } from '../settings/commands'
import type { ImportBatch, IncomingCalendar, IncomingCharacter, IncomingProject } from './batch'

// How each kind of record joins a campaign. The preview runs these in a transaction that it throws away.

export type ImportAction = 'add' | 'update' | 'same'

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

/** Characters are matched by name, those in play before the archived. */
export function characterImporter(tx: Transaction) {
  const everyone = Object.values(tx.state.characters).sort((a, b) => Number(b.archived) - Number(a.archived))
  const ids = new Map(everyone.map((character) => [entryKey(character), character.id]))
  return ({ purseCp, guild, ...incoming }: IncomingCharacter): { action: ImportAction; id: Id } => {
    const before = tx.state.characters[ids.get(entryKey(incoming)) ?? '']
    if (before?.archived) throw new Refused(`${before.name} is archived. Bring them back first.`)
    const merged = overlaid(before ?? {}, before ? omit(incoming, ['name']) : incoming) as Character
    const edited = !isEqual(before, { ...merged, data: checkSheets('characters', merged.data) })
    const { id } = edited ? saveRecord(tx, 'characters', before?.id, merged).record : before!
    ids.set(entryKey(incoming), id)
    const recounted = purseCp !== undefined && purseCp !== balanceOf(tx.state, id)
    if (recounted)
      moneyCommands['purse.set'].decide(tx, { account: id, cp: purseCp, note: before ? '' : 'Opening balance' })
    const joined = guild !== undefined && joins(tx, tx.need('characters', id), guild)
    return { id, action: !before ? 'add' : edited || recounted || joined ? 'update' : 'same' }
  }
}

/** Each project that is known already accounts for one row with the same crafter, work and title. */
export function projectImporter(tx: Transaction, known: readonly Project[] = Object.values(tx.state.projects)) {
  const keyOf = ({ crafter, activity, title }: Pick<Project, 'crafter' | 'activity' | 'title'>) =>
    `${crafter} ${activity} ${title.toLowerCase()}`
  const unclaimed = new Map<string, number>()
  for (const project of known) unclaimed.set(keyOf(project), (unclaimed.get(keyOf(project)) ?? 0) + 1)
  return (project: IncomingProject): { action: ImportAction; title: string } => {
    const activity = activityById(project.activity)
    const order = activity.order.safeParse(project.order).data
    const title = order ? titleOfWork(tx.state, { ...project, order }) : ''
    const key = keyOf({ ...project, title })
    const left = unclaimed.get(key) ?? 0
    if (left > 0) unclaimed.set(key, left - 1)
    else projectCommands['project.moveIn'].decide(tx, project)
    return { title, action: left > 0 ? 'same' : 'add' }
  }
}

const monthsOf = ({ months }: IncomingCalendar['spec']) => months.map(({ name }) => name.toLowerCase())
export const hasSameMonths = (state: CampaignState, spec: IncomingCalendar['spec']) =>
  isEqual(monthsOf(state.settings.calendar), monthsOf(spec))

/** The GM's days of rest are kept by weekday name, and their named dates if the months are the same. */
export function importCalendar(tx: Transaction, { spec, today }: IncomingCalendar): ImportAction {
  const before = tx.state.settings.calendar
  const built = calendarOf(spec)
  const mine = hasSameMonths(tx.state, spec) ? (before.namedDates ?? []) : []
  const kept = mine.filter((date) => built.dayNamed(date, 0) !== null)
  const added = (spec.namedDates ?? []).filter(
    (date) => !kept.some((own) => isEqual(omit(own, ['rest']), omit(date, ['rest']))),
  )
  const weekdays = spec.weekdays.map(({ name }) => ({
    name,
    rest: before.weekdays.some((own) => own.rest && sameName(own.name, name)),
  }))
  setCalendar(tx, { ...spec, weekdays, namedDates: [...kept, ...added] }, today)
  return isEqual(before, tx.state.settings.calendar) ? 'same' : 'update'
}

const likeness = (recipe: Recipe) => `${recipe.difficulty} ${recipeKey(recipe)}`

export const codexNamed = (state: CampaignState, name: string) =>
  Object.values(state.codices).find((codex) => !codex.archived && sameName(codex.name, name))

/** A codex of the same name gains the recipes, and keeps its owner, its cipher and the GM's own words. No XP is given. */
export function importCodex(tx: Transaction, { codex, owner }: ImportBatch['codices'][number]): ImportAction {
  const before = codexNamed(tx.state, codex.name)
  const incoming = new Map(codex.recipes.map((recipe) => [likeness(recipe), looseRecipe(recipe)]))
  const known = new Set(before?.recipes.map(likeness))
  const recipes = [
    ...(before?.recipes ?? []).map((own) => ({ ...own, ...incoming.get(likeness(own)) })),
    ...[...incoming].flatMap(([like, recipe]) => (known.has(like) ? [] : recipe)),
  ]
  const secret = before?.secret ?? codex.secret
  const fields = { recipes, notes: before?.notes || codex.notes, ...(secret && { secret }) }
  if (before) {
    if (isEqual(before, { ...before, ...fields })) return 'same'
    saveRecord(tx, 'codices', before.id, fields)
    return 'update'
  }
  checkAccount(tx.state, owner, 'owner')
  const cipher = codex.ciphered ? { readers: [] } : null
  saveRecord(tx, 'codices', undefined, { ...fields, name: codex.name, owner, holder: owner, cipher })
  return 'add'
}

/** A file's row takes the key of the GM's row of that name, so that work which links to it goes on. It takes no other's. */
function withOwnKey(row: unknown, present: Row[], kept: Row[]): unknown {
  if (!isNamed(row)) return row
  const key = present.find((own) => entryKey(own) === entryKey(row))?.key
  if (key) return { ...row, key }
  return kept.some((own) => rowKey(own) === rowKey(row)) ? omit(row as Row, ['key']) : row
}

/** The file's rules win where both differ from the book. Rows that the GM added to a table, such as their own activities, stay. */
export function importHouseRules(
  tx: Transaction,
  { system: id, rules }: ImportBatch['houseRules'][number],
): ImportAction {
  const [system] = systemsIn([id])
  if (!system) throw new Refused('This Guildwright has no such rule system.')
  const before = tx.state.settings.houseRules[id]
  const book = rulesInCoins(system, tx.state.settings.coins)
  const present = rulesOf(system, tx.state.settings)
  const rowsOf = (table: unknown) => (Array.isArray(table) ? table.filter(isNamed) : [])
  const withOwnRows = mapValues(rules, (table, key) => {
    const taken = new Set([...rowsOf(table), ...rowsOf(book[key])].map(entryKey))
    const own = rowsOf(before?.[key]).filter((row) => !taken.has(entryKey(row)))
    return Array.isArray(table) ? [...table.map((row) => withOwnKey(row, rowsOf(present[key]), own)), ...own] : table
  })
  settingsCommands['campaign.setHouseRules'].decide(tx, { system: id, rules: { ...before, ...withOwnRows } })
  return isEqual(before, tx.state.settings.houseRules[id]) ? 'same' : before ? 'update' : 'add'
}
