import { isEqual, isPlainObject, keyBy, mapValues, omit, union } from 'es-toolkit'
import { calendarOf } from '../../core/calendar'
import { Refused } from '../../core/refused'
import { recipeKey, sameName, type Recipe } from '../../rules/model/codex'
import { craftsOf, guildOf } from '../../rules/systems/guild/crafter'
import { activityById, systemsIn } from '../../rules/registry'
import { balanceOf, type Character, type Fields, type Id } from '../../rules/model/world'
import { entryKey } from '../catalog'
import { checkAccount, checkSheets } from '../commands/checks'
import { guildCommands } from '../commands/guilds'
import { moneyCommands } from '../commands/money'
import { projectCommands } from '../commands/projects'
import { saveRecord } from '../commands/records'
import { settingsCommands } from '../commands/settings'
import type { Draft } from '../ledger/draft'
import { setCalendar } from '../play/calendar'
import type { Project } from '../project'
import type { CampaignState } from '../state'
import type { IncomingCalendar, IncomingCharacter, IncomingProject, Parcel } from './parcel'

// How each kind of record joins a campaign. The preview runs these on a draft that it throws away.

export type Arrival = 'add' | 'update' | 'same'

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
function joins(draft: Draft, character: Character, name: string): boolean {
  const namesakes = Object.values(draft.state.guilds).filter((guild) => sameName(guild.name, name))
  const { id } =
    namesakes.find(({ archived }) => !archived) ??
    namesakes[0] ??
    saveRecord(draft, 'guilds', undefined, { name }).record
  if (guildOf(draft.state, character)?.id === id) return false
  const join = guildCommands['guild.join']
  const recognised = craftsOf(character).every((craft) => craft.recognised)
  join.decide(draft, join.input.parse({ character: character.id, guild: id, recognised }))
  return true
}

/** Characters are matched by name, those in play before the archived. */
export function characterArrivals(draft: Draft) {
  const everyone = Object.values(draft.state.characters).sort((a, b) => Number(b.archived) - Number(a.archived))
  const ids = new Map(everyone.map((character) => [entryKey(character), character.id]))
  return ({ purseCp, guild, ...incoming }: IncomingCharacter): { arrival: Arrival; id: Id } => {
    const before = draft.state.characters[ids.get(entryKey(incoming)) ?? '']
    if (before?.archived) throw new Refused(`${before.name} is archived. Bring them back first.`)
    const merged = overlaid(before ?? {}, before ? omit(incoming, ['name']) : incoming) as Character
    const edited = !isEqual(before, { ...merged, data: checkSheets('characters', merged.data) })
    const { id } = edited ? saveRecord(draft, 'characters', before?.id, merged).record : before!
    ids.set(entryKey(incoming), id)
    const recounted = purseCp !== undefined && purseCp !== balanceOf(draft.state, id)
    if (recounted)
      moneyCommands['purse.set'].decide(draft, { account: id, cp: purseCp, note: before ? '' : 'Opening balance' })
    const joined = guild !== undefined && joins(draft, draft.need('characters', id), guild)
    return { id, arrival: !before ? 'add' : edited || recounted || joined ? 'update' : 'same' }
  }
}

/** Each project that is known already accounts for one row with the same crafter, work and title. */
export function projectArrivals(draft: Draft, known: readonly Project[] = Object.values(draft.state.projects)) {
  const keyOf = ({ crafter, activity, title }: Pick<Project, 'crafter' | 'activity' | 'title'>) =>
    `${crafter} ${activity} ${title.toLowerCase()}`
  const unclaimed = new Map<string, number>()
  for (const project of known) unclaimed.set(keyOf(project), (unclaimed.get(keyOf(project)) ?? 0) + 1)
  return (project: IncomingProject): { arrival: Arrival; title: string } => {
    const activity = activityById(project.activity)
    const order = activity.order.safeParse(project.order).data
    const title = order ? activity.title(order, draft.state) : ''
    const key = keyOf({ ...project, title })
    const left = unclaimed.get(key) ?? 0
    if (left > 0) unclaimed.set(key, left - 1)
    else projectCommands['project.moveIn'].decide(draft, project)
    return { title, arrival: left > 0 ? 'same' : 'add' }
  }
}

const monthsOf = ({ months }: IncomingCalendar['spec']) => months.map(({ name }) => name.toLowerCase())
export const hasSameMonths = (state: CampaignState, spec: IncomingCalendar['spec']) =>
  isEqual(monthsOf(state.settings.calendar), monthsOf(spec))

/** The GM's days of rest are kept by weekday name, and their named dates if the months are the same. */
export function calendarArrives(draft: Draft, { spec, today }: IncomingCalendar): Arrival {
  const before = draft.state.settings.calendar
  const built = calendarOf(spec)
  const mine = hasSameMonths(draft.state, spec) ? (before.namedDates ?? []) : []
  const kept = mine.filter((date) => built.dayNamed(date, 0) !== null)
  const added = (spec.namedDates ?? []).filter(
    (date) => !kept.some((own) => isEqual(omit(own, ['rest']), omit(date, ['rest']))),
  )
  const weekdays = spec.weekdays.map(({ name }) => ({
    name,
    rest: before.weekdays.some((own) => own.rest && sameName(own.name, name)),
  }))
  setCalendar(draft, { ...spec, weekdays, namedDates: [...kept, ...added] }, today)
  return isEqual(before, draft.state.settings.calendar) ? 'same' : 'update'
}

const likeness = (recipe: Recipe) => `${recipe.difficulty} ${recipeKey(recipe)}`

export const codexNamed = (state: CampaignState, name: string) =>
  Object.values(state.codices).find((codex) => !codex.archived && sameName(codex.name, name))

/** A codex of the same name gains the recipes, and keeps its owner, its cipher and the GM's own words. No XP is given. */
export function codexArrives(draft: Draft, { codex, owner }: Parcel['codices'][number]): Arrival {
  const before = codexNamed(draft.state, codex.name)
  const recipes = Object.values(keyBy([...(before?.recipes ?? []), ...codex.recipes], likeness))
  const secret = before?.secret ?? codex.secret
  const fields = { recipes, notes: before?.notes || codex.notes, ...(secret && { secret }) }
  if (before) {
    if (isEqual(before, { ...before, ...fields })) return 'same'
    saveRecord(draft, 'codices', before.id, fields)
    return 'update'
  }
  checkAccount(draft.state, owner, 'owner')
  const cipher = codex.ciphered ? { readers: [] } : null
  saveRecord(draft, 'codices', undefined, { ...fields, name: codex.name, owner, holder: owner, cipher })
  return 'add'
}

/** The file's rules win where both differ from the book. Rows that the GM added to a table, such as their own activities, stay. */
export function houseRulesArrive(draft: Draft, { system: id, rules }: Parcel['houseRules'][number]): Arrival {
  const [system] = systemsIn([id])
  if (!system) throw new Refused('This Guildwright has no such rule system.')
  const before = draft.state.settings.houseRules[id]
  const book: Fields = system.rules.parse({})
  const rowsOf = (table: unknown) => (Array.isArray(table) ? table.filter(isNamed) : [])
  const withOwnRows = mapValues(rules, (table, key) => {
    const taken = new Set([...rowsOf(table), ...rowsOf(book[key])].map(entryKey))
    const own = rowsOf(before?.[key]).filter((row) => !taken.has(entryKey(row)))
    return Array.isArray(table) ? [...table, ...own] : table
  })
  settingsCommands['campaign.setHouseRules'].decide(draft, { system: id, rules: { ...before, ...withOwnRows } })
  return isEqual(before, draft.state.settings.houseRules[id]) ? 'same' : before ? 'update' : 'add'
}
