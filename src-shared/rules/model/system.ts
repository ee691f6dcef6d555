import type { z } from 'zod'
import type { Calendar, Day } from '../../core/calendar'
import type { Dice } from '../../core/dice'
import type { Cp } from '../../core/money'
import type { Line, Phrase } from '../../core/phrase'
import { remembered } from '../../core/remembered'
import type { Activity, Telling } from './activity'
import type { CaseAdapter } from './case-adapter'
import type { CatalogEntry } from './catalog'
import type { Effect, NewItem } from './effects'
import type { Papers } from './papers'
import type { Character, Fields, Goods, Id, Item, RecordTable, World } from './world'

/** A decision that Guildwright made where the source is silent or contradicts itself. */
export type Ruling = { id: string; title: string; text: string }

/** A system's own data on one kind of record, kept in `record.data[key]`. Systems may share a sheet. */
export interface Sheet<Data = Fields> {
  key: string
  on: RecordTable
  title: string
  /** Every field needs a default. */
  schema: z.ZodObject & z.ZodType<Data>
  /** What the form of a new record starts with, beyond the defaults. */
  blank?: Partial<Data>
  /** A few words each, for lists and pages: 'Armoursmithing +8'. */
  summary?(data: Data): Phrase[]
}

export const readSheet = <Data>(sheet: Sheet<Data>, record: { data: Record<string, Fields> }): Data =>
  parsedOnce(sheet.schema, record.data[sheet.key])

const NOTHING = {}
const parserOf = remembered((schema: z.ZodType) => remembered((stored: object) => schema.parse(stored)))

/** Fills in defaults. Stored values never change, so each is parsed once. */
export function parsedOnce<T>(schema: z.ZodType<T>, stored: object = NOTHING): T {
  return parserOf(schema)(stored) as T
}

export interface HookView<Rules = Fields> {
  rules: Rules
  world: World
}

/** Something that a system does by itself, to or for one character. */
export type Happening = Telling & { who: Id; effects: Effect[] }

export interface Timer<Rules = Fields> {
  id: string
  /** The first day later than `after` on which it fires. */
  next(view: HookView<Rules>, calendar: Calendar, after: Day): Day | null
  fire(view: HookView<Rules>, calendar: Calendar, day: Day, diceOf: (character: Id) => Dice): Happening[]
}

/** How an item stands under one system. */
export interface ItemStatus {
  /** A word or two for lists: 'Jammed'. */
  badges: { text: string; tone: 'neutral' | 'success' | 'warning' | 'error' }[]
  readings: { label: string; value: Phrase; gmOnly?: boolean }[]
  /** The one thing that it needs now, and why. */
  next?: { activity: string; why: string }
}

export interface RuleSystem<Rules = Fields> extends Papers<Rules> {
  id: string
  name: string
  /** Short tags by which a GM knows their game: 'PF1'. `any` goes with every game, and with none it starts turned on. */
  games: string[]
  /** It adds to its games' way of crafting, and starts turned on beside it. */
  supplement?: true
  summary: string
  /** Every table and constant, with the book's values as defaults. */
  rules: z.ZodObject & z.ZodType<Rules>
  rulings: Record<string, Ruling>
  activities: Activity<Fields, Fields, Fields, Rules>[]
  sheets: Sheet[]
  /** The sheets, by key, of a capable crafter of level 5. Comparing systems starts from them. */
  typicalCrafter?: Record<string, Fields>
  /** By activity: the part of an order that has lost pieces made again, where the rules allow it. */
  untilAllMade?: Record<string, Fields>
  catalog: readonly CatalogEntry[]
  /** For those of its games whose numbers differ. */
  catalogByGame?: Record<string, readonly CatalogEntry[]>
  /** How the rule cases of each activity, by its id, map onto it. */
  cases: Record<string, CaseAdapter>
  /** The ways of living that a character can be charged for by the day. See also `Activity.upkeepCp`. */
  lifestyles?(rules: Rules): { key: string; name: string; dailyCp: Cp }[]
  timers?: Timer<Rules>[]
  /** Lets a system add to an item that any system has just made, unless it was made on a base item. */
  onItemMade?(view: HookView<Rules>, item: NewItem, maker: Character, dice: Dice): { item: NewItem; workings: Line[] }
  onItemSold?(view: HookView<Rules>, sold: Item, priceCp: Cp): Happening[]
  onSaleCorrected?(view: HookView<Rules>, sold: Goods, wasCp: Cp, cp: Cp): Happening[]
  itemStatus?(view: HookView<Rules>, item: Item): ItemStatus | null
  /** What becomes of an item when an encounter ends. `text` is for the GM to read beforehand. */
  onEncounterEnd?(view: HookView<Rules>, item: Item): { text: string; effects: Effect[] } | null
  /** Whether it has no use for coin. A campaign whose systems all say so shows none. */
  coinless?(rules: Rules): boolean
}
