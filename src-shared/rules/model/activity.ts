import type { z } from 'zod'
import type { Dice } from '../../core/dice'
import type { Cp } from '../../core/money'
import type { Line, Phrase } from '../../core/phrase'
import type { Seconds } from '../../core/work-time'
import type { Effect } from './effects'
import type { stored } from './stored'
import type { Character, Fields, Id, Workshop, World } from './world'

/** All that an activity may look at while it fixes a job's figures. */
export interface Situation<Rules = Fields> {
  rules: Rules
  world: World
  crafter: Character
  workshop: Workshop | null
  /** The campaign's other open projects, so that what one of them will supply can be waited for. */
  queued(): readonly { activity: string; crafter: Id; order: Fields; job: Fields | null }[]
}

/** The job cannot be done. The words say why, and what would make it possible. */
export type Refusal = { refusal: Phrase; remedy?: Remedy }
/** A change to one record, or with no id a new record, that the GM can make in one click to lift a refusal. */
export type Remedy = { label: Phrase; noun: 'character' | 'codex'; id?: Id; record: Fields }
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
  /** What players are shown in its place. */
  cover?: Pick<Figure, 'value' | 'workings'>
}

export const sourcesOf = ({ label, source, also = [] }: Figure): Source[] => [
  ...(source ? [{ label, ...source }] : []),
  ...also,
]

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

/** One of the things that an activity stands for, offered under its own name with part of the order filled in. */
export type Variant = { name: string; order: Fields }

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
  /** A `make` order has the fields of `itemFields`. An order or job about an existing item names it in `itemId`. */
  purpose: 'make' | 'repair' | 'earn' | 'other'
  /** Those of its `outcomes` whose chance players are never shown, since a sure one would give a secret away. */
  secretOutcomes?: string[]
  /** It is training or research, whose cost is no part of a profit. */
  teaches?: true
  /** What the GM asks for. It validates the order and draws its form. */
  order: z.ZodObject & z.ZodType<Order>
  /** The figures that `prepare` fixes. They are stored with the project. */
  job: z.ZodObject & z.ZodType<Job>
  /** How far the work has come between attempts. It is stored too. */
  state: z.ZodObject & z.ZodType<State>
  /** With these, the GM is offered each of them in place of the activity itself. */
  variants?(rules: Rules): Variant[]
  title(order: Order, world: World): string
  pace?(order: Order, rules: Rules): Pace
  /** How much of a day's lifestyle this work pays for, for each who works at it. */
  upkeepCp?(job: Job): Cp
  /** Characters booked beside the crafter for each attempt. */
  helpers?(job: Job): Id[]
  prepare(view: Situation<Rules>, order: Order): { job: Job } | Wait | Refusal
  /** Other jobs that would make this one go better if the crafter did them first. Advice weighs each. */
  groundwork?(view: Situation<Rules>, order: Order): { label: string; activity: string; order: Fields }[]
  initial(job: Job): State
  /** Why the job as it stands can never succeed. Asked again whenever its figures or standing orders change. */
  obstacle?(job: Job, state: State): Refusal | null
  /** Why a begun job has lost its point, through what has happened since. Asked before each further attempt. */
  overtaken?(job: Job, world: World): Refusal | null
  figures(job: Job): Figure[]
  start(job: Job, state: State): Start
  resolve(job: Job, state: State, dice: Dice): Resolution<State>
  /** `worked` is the time put into the attempt in hand. */
  progress?(job: Job, state: State, worked?: Seconds): Progress | null
  /** The part of the materials on hand that is not yet worked in, as a fraction. All of them, by default. */
  unworked?(job: Job, state: State): [numerator: number, denominator: number]
  shape?(job: Job, state: State): Shape<Job, State> | null
  /** How to take up a job that was begun outside the app. `usedCp` is what its finished parts have cost. */
  underWay?: {
    fields: z.ZodObject
    state(job: Job, entered: Fields): { state: State; usedCp: Cp } | Refusal
  }
}
