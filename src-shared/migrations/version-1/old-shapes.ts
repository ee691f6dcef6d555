import { z } from 'zod'
import { Refused } from '../../core/refused'

// What version 1 stored. Nothing here may follow today's schemas, which move on.

/** A record, fact or file as version 1 wrote it. Nothing has checked it, and an upgrade must not change it in place. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- The old types are gone, and the result is checked.
export type Old = Readonly<Record<string, any>>

export const OLD_TABLES = [
  'characters',
  'guilds',
  'workshops',
  'codices',
  'items',
  'catalog',
  'projects',
  'sessions',
  'crests',
  'loans',
  'recurring',
  'commissions',
] as const
export const OLD_SINGLES = ['settings', 'clock', 'jobCounts', 'lastEnded', 'bankedDays', 'prep', 'serials'] as const
export const OLD_ARCHIVES = ['closedProjects', 'formerItems'] as const

export type OldTableName = (typeof OLD_TABLES | typeof OLD_SINGLES | typeof OLD_ARCHIVES)[number]

/** The records and singles of a version 1 campaign at one moment. It moves on with the replay, so keep no hold of it. */
export type OldState = { readonly [T in (typeof OLD_TABLES)[number]]: Readonly<Record<string, Old | undefined>> } & {
  readonly [S in (typeof OLD_SINGLES)[number]]: Old
}

const anObject = z.custom<Old>((value) => typeof value === 'object' && value !== null && !Array.isArray(value))

const changeSchema = z.strictObject({
  table: z.enum([...OLD_TABLES, ...OLD_SINGLES, ...OLD_ARCHIVES]),
  id: z.string().optional(),
  before: anObject.nullable(),
  after: anObject.nullable(),
})
export type OldChange = z.infer<typeof changeSchema>

export const oldPartSchema = z.strictObject({
  seq: z.int().min(1),
  time: z.number(),
  label: z.unknown(),
  undoes: z.int().optional(),
  redoes: z.int().optional(),
  below: z.int().nullable(),
  part: z.int().min(1),
  parts: z.int().min(1),
  facts: z.array(anObject),
  changes: z.array(changeSchema),
})
export type OldPart = z.infer<typeof oldPartSchema>
export type OldCommit = Omit<OldPart, 'part' | 'parts'>

/** Upgrades take the old shapes for granted, so one that trips over its input has met something damaged. */
export function orDamaged<T>(upgrade: () => T): T {
  try {
    return upgrade()
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause
    throw new Refused('It is damaged, and cannot be brought up to date.', '', { cause })
  }
}
