import { z } from 'zod'
import { rollSchema } from '../../core/dice'
import { lineSchema, phraseSchema } from '../../core/phrase'
import type { Telling } from '../../rules/model/activity'
import { assetSchema, COIN, goodsSchema, type Id } from '../../rules/model/world'

export const FACT_KINDS = {
  money: 'Money',
  stock: 'Stock',
  roll: 'Rolls and work',
  project: 'Projects',
  item: 'Items',
  xp: 'Experience',
  damage: 'Damage',
  ruling: 'Rulings and corrections',
  note: 'Notes',
  record: 'Records',
  time: 'Time',
  undo: 'Undo and redo',
} as const
export type FactKind = keyof typeof FACT_KINDS

/** Both sides of one transfer, so the books always sum to zero. It moves coin unless it names an asset. */
const moveSchema = z.strictObject({
  from: z.string(),
  to: z.string(),
  amount: z.int().min(1),
  asset: assetSchema.optional(),
  fromAfter: z.int(),
  toAfter: z.int(),
})
export type Move = z.infer<typeof moveSchema>
export const assetOf = (move: Pick<Move, 'asset'>) => move.asset ?? COIN

const account = { text: phraseSchema, workings: z.array(lineSchema).optional(), rolls: z.array(rollSchema).optional() }

/** One line of the ledger: what happened, never a request to compute it again. */
export const factSchema = z.strictObject({
  kind: z.enum(Object.keys(FACT_KINDS) as FactKind[]),
  at: z.int(),
  ...account,
  who: z.string().optional(),
  project: z.string().optional(),
  /** The title of the project or action, which outlives it. */
  subject: z.string().optional(),
  /** Other records that it concerns. */
  about: z.array(z.string()).optional(),
  moves: z.array(moveSchema).optional(),
  /** It brings a purse into line with a paper sheet, and is neither income nor spending. */
  fromSheet: z.literal(true).optional(),
  /** For a correction, the key of the line that it corrects. */
  corrects: z.string().optional(),
  /** The XP, the damage, or what a payment is corrected to. */
  amount: z.int().optional(),
  /** It adds so many pieces to a stack of items. `name` is that of one piece, with its traits. */
  made: z
    .strictObject({ item: z.string(), name: z.string(), recipient: z.string(), quantity: z.int().min(1) })
    .optional(),
  /** It is a sale of these. */
  goods: goodsSchema.optional(),
  /** What came of a roll that has no secret, one word for each piece or mishap: 'Fair', 'Lost'. */
  outcomes: z.array(z.string()).optional(),
  /** It puts its project in a queue. */
  queues: z.literal(true).optional(),
  /** It closes its project, with this result in the rules' own word. */
  result: z.string().optional(),
  /** It ends its project or action, or tells of what came of it. Reports lead with these. */
  headline: z.literal(true).optional(),
  /** Players are told nothing of it. */
  gmOnly: z.literal(true).optional(),
  /** The truth, where the words and dice beside it are only the public cover. */
  secret: z.strictObject(account).optional(),
})
export type Fact = z.infer<typeof factSchema>

/** The part of a fact that tells of a result, with a secret put behind its cover. */
export function told(
  { cover, ...truth }: Telling,
  rolls: Fact['rolls'] = [],
): Pick<Fact, keyof typeof account | 'gmOnly' | 'secret'> {
  const whole = rolls.length > 0 ? { ...truth, rolls } : truth
  if (cover === undefined) return whole
  return cover ? { ...cover, secret: whole } : { ...whole, gmOnly: true }
}

/** A fact as the GM reads it. */
export const revealed = (fact: Fact): Fact => (fact.secret ? { ...fact, ...fact.secret } : fact)

/** Every record and account that a fact concerns. */
export function idsIn({ who, project, about = [], moves = [] }: Fact): Id[] {
  const ids = [...about]
  if (who) ids.push(who)
  if (project) ids.push(project)
  for (const { from, to } of moves) ids.push(from, to)
  return ids
}
