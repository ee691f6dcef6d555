import { z } from 'zod'
import { phraseSchema } from '../../core/phrase'
import { fieldsSchema } from '../../rules/model/world'
import { factSchema } from './facts'

/**
 * The net change to one record: the fields that differ, as they were and as they became. Null stands for no
 * record. A part of the state that there is one of has no id.
 */
const changeSchema = z.strictObject({
  collection: z.string(),
  id: z.string().optional(),
  before: fieldsSchema.nullable(),
  after: fieldsSchema.nullable(),
})
export type Change = z.infer<typeof changeSchema>

const headerFields = {
  seq: z.int().min(1),
  /** Real time, in milliseconds since 1970. */
  time: z.number(),
  label: phraseSchema,
  /** For an undo or a redo, the commit that it takes back or brings back. */
  undoes: z.int().optional(),
  redoes: z.int().optional(),
  /** What Undo reaches once this commit, or the one that it undoes, is taken back. */
  nextUndo: z.int().nullable(),
}

/** A large commit is stored in several parts, and counts only when all are there. */
export const partSchema = z.strictObject({
  ...headerFields,
  part: z.int().min(1),
  parts: z.int().min(1),
  facts: z.array(factSchema),
  changes: z.array(changeSchema),
})
export type CommitPart = z.infer<typeof partSchema>

/** All that one action of the GM's did. */
export type Commit = Omit<CommitPart, 'part' | 'parts'>
