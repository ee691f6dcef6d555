import type { z } from 'zod'
import type { StandIn } from '../../core/secrets'
import { sumOf, type Modifier } from '../../core/checks'
import type { Dice } from '../../core/dice'
import type { Coin, Cp } from '../../core/money'
import type { Line, Phrase } from '../../core/phrase'
import type { Seconds } from '../../core/work-time'
import type { CatalogEntry } from './catalog'
import type { HeldRecipe, RecipeQuality } from './codex'
import type { Effect } from './effects'
import { linksIn, type Link } from './links'
import type { stored } from './stored'
import type { Character, Fields, Id, ItemKind, Workshop, World } from './world'

/** What one system may learn of all the others, without importing them. */
export interface Registry {
  activityById(id: string): Activity
  /** From every system's sheet, whether or not the campaign uses that system now. */
  craftSkillsOf(character: Character): CraftSkill[]
}

/** A craft skill: a score to roll under, or a bonus to add to a die. */
export type CraftSkill = { name: string } & ({ score: number } | { bonus: number })

/** What a rule system may look at. */
export interface SystemView<Rules = Fields> {
  rules: Rules
  world: World
  registry: Registry
}

/** An order, with its job once work has begun. */
export type OrderAndJob = { order: Fields; job?: Fields }

/** All that an activity may look at while it fixes a job's figures. */
export interface Situation<Rules = Fields> extends SystemView<Rules> {
  crafter: Character
  workshop: Workshop | null
  /** The campaign's coins. Without them, the books' own. */
  coins?: readonly Coin[]
  /** The campaign's other open projects, so that what one of them will supply can be waited for. */
  queued(): readonly (OrderAndJob & { activity: string; crafter: Id; recipient: Id })[]
  /** Whether one of the campaign's systems keeps the sheet with this key. */
  keepsSheet?(key: string): boolean
  /** The GM's own catalog entry of that name, which stands in for the book's. */
  ownEntry?(name: string): CatalogEntry | undefined
}

/** The job cannot be done. The words say why, and what would make it possible. */
export type Refusal = { refusal: Phrase; remedy?: Remedy }
/** What mends a refusal's cause. A refusal that is mended by changing the order has none. */
export type Remedy =
  /** A change to one record, or with no id a new record, made in one click. */
  | { label: Phrase; noun: 'character' | 'codex'; id?: Id; record: Fields }
  /** The form of a character, a guild, a workshop or an item. */
  | { edit: Id }
  | { investIn: Id; cp: Cp }
  | { workshopFor: Id; valueCp: Cp }
  /** Joining a guild: this one, or else any. */
  | { enrol: Id; guild?: Id }
  | { dataSheetOf: Id }
  | 'editCrafter'
  | 'houseRules'
/** The job cannot begin yet. The words go on from "Waits for": 'the rank of master'. */
export type Wait = { wait: Phrase }

/** One of a job's own numbers, which the GM may overrule. */
export type Source = { key: string; unit: 'number' | 'money' | 'work'; label: string }

/** One number of a quote. */
export interface Figure {
  label: string
  value: Phrase
  workings: Line[]
  /** The number behind it. Without a label it takes the figure's. */
  source?: Omit<Source, 'label'> & { label?: string }
  /** Further numbers, which appear only in its workings. */
  also?: Source[]
  /** For the price of something that is bought: the words that would order its making instead. */
  makeInstead?: string
  /** A loss that the figure tells of, for screens that give an order in brief. */
  caution?: Phrase
  /** What players are shown in its place. */
  cover?: Pick<Figure, 'value' | 'workings'>
}

export const sourcesOf = ({ label, source, also = [] }: Figure): Source[] => [
  ...(source ? [{ label, ...source }] : []),
  ...also,
]

/** A figure of a secret check. */
export const secretFigure = (figure: Figure): Figure => ({ ...figure, cover: { value: 'Secret', workings: [] } })

/** Figures as players may see them. */
export const covered = (figures: Figure[]): Figure[] => figures.map(({ cover, ...figure }) => ({ ...figure, ...cover }))

export interface Start {
  /** Fees and materials, due before the attempt begins. */
  effects: Effect[]
  /** The attempt's nominal time. */
  seconds: Seconds
  /** Whether a die can shorten the attempt. A player's own dice are then asked for at its start. */
  mayEndEarly?: boolean
}

/** An attempt's result in words. */
export interface Telling {
  text: Phrase
  workings: Line[]
  /** Makes the result a secret. Players are told this instead, or nothing at all if it is null. */
  cover?: { text: Phrase; workings: Line[] } | null
}

/** The end of a job: `result` in the rules' own word, `text` as the GM reads it. */
export type Finish = z.infer<typeof stored.finish>

export type Resolution<State = Fields> = {
  /** The time that the attempt really takes. */
  seconds: Seconds
  /** Applied in order at its end. From the first charge that cannot be met, the rest are held. */
  effects: Effect[]
  /** A failure, as the players see it. A project can be told to stop at one. */
  failed?: boolean
  /** The work moves on to the next piece of a batch. If the attempt `failed`, this piece is never made. */
  endsPiece?: boolean
  /** The materials on hand go on to the next attempt. Otherwise they are used up. */
  keepsMaterials?: boolean
  /** What happened that the odds should count, in the GM's words: 'Laboratory lost'. */
  outcomes?: string[]
  /** Called only in play, so that odds and forecasts pay nothing for words. */
  tell(): Telling
} & ({ next: State } | { finish: Finish })

/** What the odds may assume about the work that is left. With none, it is a general state graph. */
export type Shape<Job = Fields, State = Fields> =
  /** Independent jobs of the same activity, one after another, each run to its end so many times. */
  | { kind: 'sequence'; parts: { job: Job; state: State; times: number }[] }
  /**
   * `state[key]` grows until it reaches `total`. No attempt's gain, time or end effects depend on it, except that
   * the last one finishes the job. Only the first attempt has start effects.
   */
  | { kind: 'progress'; key: string; total: number }

export interface Progress {
  /** From 0 to 1, by finished attempts. */
  share: number
  text: Phrase
}

/** Limits on when the work is done, beyond a character's own hours. */
export interface Pace {
  mostPerDay: Seconds
  /** What a day away still gives. */
  whileAway: Seconds
  /** A crafter has one such project under way at a time, and begins no attempt on a day that saw one end. */
  oneAtATime: boolean
}

/** An activity offered under another name, with part of its order filled in: one for each of the GM's own activities. */
export type Variant = {
  name: string
  order: Fields
  /** Nothing picks it for a character, however well it pays. */
  onlyWhenAsked?: boolean
}

/** What an order sets out to make. */
export interface Product {
  name: string
  /** How many times it is made, and how many pieces each time gives. */
  bundles: number
  per: number
  kind: ItemKind
  /** Of one bundle, or 0 where the rules and not the order set its worth. */
  priceCp: Cp
  /** The marks of fine work that it aims at: 'Masterwork'. */
  traits: string[]
  /** The quality of recipe that it calls for, under rules that grade recipes. */
  quality?: RecipeQuality
}

type StandIns<T> = { [Key in keyof T]?: StandIn<T[Key], T> }

/** Stands in for a secret DC. Every check meets it, so forecasts for players suppose that the work goes well. */
export const ANY_CHECK_MEETS = -1_000_000

/**
 * A small state machine over dice, and the only copy of its rule: play, the odds and the case runner all drive it.
 * Jobs and states are plain JSON, and keep whatever players must not see under a `secret` key.
 */
export interface Activity<Order = Fields, Job = Fields, State = Fields, Rules = Fields> {
  /** The system's id, a dot and a word. */
  id: string
  name: string
  /** A `table` action takes no place in a queue: it is one attempt, resolved on the spot. */
  place: 'queue' | 'table'
  /** A `make` order has the fields of `itemFields`, which the catalog fills in. */
  purpose: 'make' | 'repair' | 'earn' | 'buy' | 'sell' | 'other'
  /** Carousing takes no station, so it is not put in the crafter's own workshop unasked. */
  needsNoWorkshop?: true
  /**
   * For work with a check that the GM makes in secret: stand-ins for the fields that hold its DC, its thresholds and
   * its way of rolling. Figures that tell those need a `cover`. Players are shown no chances for such work.
   */
  secretCheck?: { order: StandIns<Order>; job: StandIns<Job> }
  /** It is training or research, whose cost is no part of a profit. */
  teaches?: true
  /** It cannot be done without a workshop, owned or leased, so its form asks for one up front. */
  needsWorkshop?: true
  /** Its rules count in weeks of seven working days, so its odds may too. */
  countsWeeks?: true
  /** What the GM asks for. It validates the order and draws its form. */
  order: z.ZodObject & z.ZodType<Order>
  /** The figures that `prepare` fixes. They are stored with the project. */
  job: z.ZodObject & z.ZodType<Job>
  /** How far the work has come between attempts. It is stored too. */
  state: z.ZodObject & z.ZodType<State>
  /** With these, the GM is offered each of them in place of the activity itself. */
  variants?(rules: Rules): Variant[]
  /** It is given the order with the name of each row in place of its key. */
  title(order: Order, world: World, rules?: Rules): string
  /** For work that makes goods to order. See `itemProduct`. */
  product?: {
    of(order: Order): Product
    /** The order, changed to make at least so many pieces. It may be one that is not yet filled in. */
    ofPieces(order: Fields, pieces: number): Fields
    /** The part of an order that has lost pieces made again, where the rules allow it. */
    untilAllMade?: Fields
    /** Parts of an order that each aim at finer work than the plain order does. */
    finerAims?: Fields[]
  }
  /** How many bundles are made together, in the time of one. */
  lotSize?(job: Job): number
  /** The part of an order that starts from a recipe: to make its item or, if the activity `teaches`, to improve it. */
  fromRecipe?(held: HeldRecipe, entry: CatalogEntry | undefined): Fields | null
  pace?(order: Order, rules: Rules): Pace
  /** How much of a day's lifestyle this work pays for, for each who works at it. */
  upkeepCp?(job: Job): Cp
  /** Characters booked beside the crafter for each attempt. */
  helpers?(job: Job): Id[]
  /** What the crafter adds to the check, so that a wrong bonus can be corrected. See `modifiersBonus`. */
  bonus?: {
    of(job: Job): number
    adding(job: Job, modifier: Modifier): Job
  }
  prepare(view: Situation<Rules>, order: Order): { job: Job } | Wait | Refusal
  /**
   * For a job whose costs depend on its crafter: the job at the prices of another order, on the terms that it was given.
   * Null if it does not keep them.
   */
  repriced?(job: Job, order: Order, rules: Rules): Job | null
  /** Other jobs that would make this one go better if the crafter did them first. Advice weighs each. */
  groundwork?(view: Situation<Rules>, order: Order): { label: string; activity: string; order: Fields }[]
  /** Whether someone knows the craft that the order calls for. Advice offers nobody else, even where the rules allow it. */
  knowsCraft?(view: Situation<Rules>, order: Order, person: Character): boolean
  initial(job: Job): State
  /** Why the job can never succeed with these figures. Asked again whenever its figures or tactics change. */
  obstacle?(job: Job, state: State): Refusal | null
  /** Why a begun job is no longer worth doing, as when someone else has mended its item. Asked before each further attempt. */
  overtaken?(job: Job, world: World): Refusal | null
  figures(job: Job): Figure[]
  start(job: Job, state: State): Start
  resolve(job: Job, state: State, dice: Dice): Resolution<State>
  /** `worked` is the time put into the current attempt. */
  progress?(job: Job, state: State, worked?: Seconds): Progress | null
  /** The part of the materials on hand that is not yet worked in, as a fraction. All of them, by default. */
  unworked?(job: Job, state: State): [numerator: number, denominator: number]
  /** Whether some of its materials fall due only after a die, and not as a piece begins. */
  paysMaterialsLater?(job: Job): boolean
  /** Where its materials must first be found, which only delays them: the state once they have been. */
  onceMaterialsFound?(state: State): State
  shape?(job: Job, state: State): Shape<Job, State> | null
  /** How to take up a job that was begun outside the app. `usedCp` is what its finished parts have cost. */
  underWay?: {
    fields: z.ZodObject
    state(job: Job, entered: Fields): { state: State; usedCp: Cp } | Refusal
  }
}

/** Every record that some work depends on, by the links that its schemas declare. The job's come before the order's. */
export const linksOf = (activity: Activity, { order, job }: OrderAndJob): Link[] => [
  ...(job ? linksIn(activity.job, job) : []),
  ...linksIn(activity.order, order),
]

/** The `bonus` of a job that keeps it as a list of modifiers. */
export const modifiersBonus = {
  of: ({ modifiers }: { modifiers: Modifier[] }) => sumOf(modifiers),
  adding: <Job extends { modifiers: Modifier[] }>(job: Job, modifier: Modifier): Job => ({
    ...job,
    modifiers: [...job.modifiers, modifier],
  }),
}
