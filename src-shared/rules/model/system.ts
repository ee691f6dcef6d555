import type { z } from 'zod'
import type { Calendar, Day } from '../../core/calendar'
import type { Dice } from '../../core/dice'
import type { Coin, Cp } from '../../core/money'
import type { Phrase } from '../../core/phrase'
import { remembered } from '../../core/remembered'
import { validated } from '../../core/validate'
import type { Activity, SystemView, Telling } from './activity'
import type { CaseAdapter } from './case-adapter'
import type { BookEntry, CatalogEntry } from './catalog'
import type { Recipe, RecipeSource } from './codex'
import type { Effect } from './effects'
import type { CharacterSheetUses, ItemSheetUses } from './sheet-uses'
import type { Fields, Goods, Id, Item, Collection } from './world'

/** A decision that Guildwright made where the source is silent or contradicts itself. */
export type Ruling = { id: string; title: string; text: string }

/** A system's own data on one kind of record, kept in `record.data[key]`. Systems may share a sheet. */
export interface Sheet<Data = Fields, Rules = Fields> extends CharacterSheetUses, ItemSheetUses<Rules> {
  key: string
  on: Collection
  title: string
  /** Every field needs a default. */
  schema: z.ZodObject & z.ZodType<Data>
  /** The fields that players may see. Any other belongs under `secret`. */
  playersSee: readonly string[]
  /** What the form of a new record starts with, beyond the defaults. */
  blank?: Partial<Data>
  /** A few words each, for lists and pages: 'Armoursmithing +8'. */
  summary?(data: Data): Phrase[]
}

export const readSheet = <Data>(sheet: Sheet<Data>, record: { data: Record<string, Fields> }): Data =>
  parsedOnce(sheet.schema, record.data[sheet.key])

const NOTHING = {}
const parserOf = remembered((schema: z.ZodType) => remembered((stored: object) => validated(schema, stored)))

/** Fills in defaults. Stored values never change, so each is parsed once. */
export function parsedOnce<T>(schema: z.ZodType<T>, stored: object = NOTHING): T {
  return parserOf(schema)(stored) as T
}

/** Something that a system does by itself, to or for one character. */
export type Happening = Telling & { who: Id; effects: Effect[] }

export interface Timer<Rules = Fields> {
  id: string
  /** The first day later than `after` on which it fires. */
  next(view: SystemView<Rules>, calendar: Calendar, after: Day): Day | null
  fire(view: SystemView<Rules>, calendar: Calendar, day: Day, diceOf: (character: Id) => Dice): Happening[]
}

/** What can happen in a campaign that a system may react to. */
export interface SystemEvents {
  itemSold: { sold: Item; priceCp: Cp }
  saleCorrected: { sold: Goods; wasCp: Cp; cp: Cp }
  /** Sent before the recipes change hands. */
  recipesGained: { who: Id; recipes: readonly Recipe[]; source: RecipeSource }
  /** Sent for each item. */
  encounterEnded: { item: Item }
}

/** It changes nothing itself, so it can also be asked what would happen. */
export type Reaction<Kind extends keyof SystemEvents, Rules = Fields> = {
  // Declared as a method, so that a system with rules of its own still counts as a plain `RuleSystem`.
  react(view: SystemView<Rules>, event: SystemEvents[Kind]): Happening[]
}['react']

interface Economy {
  /** It has no use for coin. A campaign whose systems all say so shows none. */
  coinless?: boolean
  /** The ways of living that a character can be charged for by the day. See also `Activity.upkeepCp`. */
  lifestyles?: { key: string; name: string; dailyCp: Cp }[]
}

export interface RuleSystem<Rules = Fields> {
  id: string
  name: string
  /** Short tags by which a GM knows their game: 'PF1'. `any` suits every game. An empty list does too, and starts turned on. */
  games: string[]
  /** It adds to its games' way of crafting, and starts turned on beside it. */
  supplement?: true
  summary: string
  /** Every table and constant, with the book's values as defaults. */
  rules: z.ZodObject & z.ZodType<Rules>
  /** Refuses house rules that are being saved, for faults that must not stop stored ones from opening. */
  checkNewRules?(rules: Rules, coins: readonly Coin[]): void
  rulings: Record<string, Ruling>
  activities: Activity<Fields, Fields, Fields, Rules>[]
  /** The fields of its orders, jobs and states that players may see. Any other belongs under `secret`. */
  playersSee: readonly string[]
  sheets: Sheet<Fields, Rules>[]
  /** Its numbers may differ between its games. */
  catalog(game?: string): readonly CatalogEntry[]
  /** Its long lists, such as magic items and spells, which are loaded only once someone searches them. */
  library?: () => Promise<readonly BookEntry[]>
  /** What an entry would cost to buy, and its mark of rarity, where its listed price does not say so. */
  worthOf?(entry: CatalogEntry, rules: Rules, coins: readonly Coin[]): { priceCp: Cp; trait: string } | undefined
  /** The catalog's entries whose time and cost come from the house rules, so that overriding them would change nothing. */
  setByRules?: string[]
  /** How the rule cases of each activity, by its id, map onto it. */
  cases: Record<string, CaseAdapter>
  economy?(rules: Rules): Economy
  timers?: Timer<Rules>[]
  on?: { [Kind in keyof SystemEvents]?: Reaction<Kind, Rules> }
}
