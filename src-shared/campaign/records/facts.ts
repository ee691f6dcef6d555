import { z } from 'zod'
import { rollSchema } from '../../core/dice'
import { lineSchema, phraseSchema } from '../../core/phrase'
import { assetSchema, goodsSchema } from '../../rules/model/world'
import { recurringSchema } from './business'
import { coinStepSchema } from './project-rulings'
import { actionTermsSchema, cutShortSchema, didSchema, settledSchema } from './work-done'

const id = z.string()
const cp = z.int().min(0)

/** Both sides of one transfer, so the books always sum to zero. It moves coin unless it names an asset. */
const moveSchema = z.strictObject({
  from: id,
  to: id,
  amount: z.int().min(1),
  asset: assetSchema.optional(),
  fromAfter: z.int(),
  toAfter: z.int(),
})
export type Move = z.infer<typeof moveSchema>

const wordingSchema = z.strictObject({
  text: phraseSchema,
  workings: z.array(lineSchema).optional(),
  rolls: z.array(rollSchema).optional(),
})

/** How a fact is told, and to whom. */
const tellingSchema = wordingSchema.extend({
  /** Players are told nothing of it. */
  gmOnly: z.literal(true).optional(),
  /** The truth, where the words and dice beside it are only what players are told. */
  secret: wordingSchema.optional(),
})
export type FactTelling = z.infer<typeof tellingSchema>

/** Whose histories a fact appears in. Its meaning is never read from `about`. */
const headingSchema = z.strictObject({
  who: id.optional(),
  project: id.optional(),
  /** The title of the project or action, which outlives it. */
  subject: z.string().optional(),
  workshop: id.optional(),
  about: z.array(id).optional(),
})
export type Heading = z.infer<typeof headingSchema>

const common = { at: z.int(), ...tellingSchema.shape, ...headingSchema.shape, moves: z.never().optional() }

const fact = <Kind extends string, Data extends z.ZodRawShape = Record<never, never>>(kind: Kind, data = {} as Data) =>
  z.strictObject({ kind: z.literal(kind), ...common }).extend(data)

const moves = z.array(moveSchema)

/** The part of a payment that could not be made, and the loan that it became. `by` owes it. */
const unpaidSchema = z.strictObject({ loan: id, by: id, cp })
export type Unpaid = z.infer<typeof unpaidSchema>
const unpaid = unpaidSchema.optional()

/** The project is training or research, whose cost is no part of a profit. */
const learning = z.literal(true).optional()

const flag = z.literal(true).optional()

/**
 * A debt that a ruling or a correction made or brought back. A `refund` is owed to those who pay for the work, and the
 * rest by them. One that is `forgiven` had been forgiven before it was struck off, and comes back so.
 */
const ruledDebtSchema = unpaidSchema.extend({ refund: flag, forgiven: flag })
export type RuledDebt = z.infer<typeof ruledDebtSchema>

/** How a ruling or a correction settled what it found due. */
const settling = {
  moves: moves.optional(),
  debts: z.array(ruledDebtSchema).optional(),
  /** What it took off loans, in place of giving back coin that was never paid. */
  struck: z.array(z.strictObject({ loan: id, cp })).optional(),
  /** The XP that it gave or, where negative, took back. */
  xp: z.array(z.strictObject({ who: id, amount: z.int() })).optional(),
}

/** A ruling or a correction can also change what its project has spent and earned by so much. */
const adjustments = { ...settling, spentCp: z.int().optional(), earnedCp: z.int().optional() }

/** Pieces that were sold, with the project and the crafter that made them. */
const piecesSchema = z.strictObject({ id, project: id.nullable(), maker: id.nullable() })
const soldGoodsSchema = goodsSchema.extend(piecesSchema.shape)

/** So many pieces are added to a stack. `name` is that of one piece, with its traits. */
const newPieces = { item: id, name: z.string(), recipient: id, quantity: z.int().min(1) }

const commissionEnd = {
  moves,
  unpaid,
  commission: id,
  seller: id,
  /** The project that was making it. */
  work: id.nullable(),
  /** All that the seller keeps, with the deposit. */
  cp,
}

/** One line of the ledger: what happened, never a request to compute it again. */
export const factSchema = z.discriminatedUnion('kind', [
  // A project's life
  fact('draft'),
  fact('projectQueued'),
  /** `cp` was paid before the project was entered. */
  fact('projectMovedIn', { cp, learning }),
  fact('projectBegun', { learning }),
  fact('projectChanged'),
  fact('projectWaiting'),
  fact('projectStopped'),
  /** `result` is the rules' own word for how it ended. */
  fact('projectClosed', { result: z.string(), cutShort: cutShortSchema.optional() }),

  // Work, and what comes of it
  /** One attempt of a project. With no secret, it says if it `failed`, and has a word for each piece or mishap: 'Fair', 'Lost'. */
  fact('attempt', { did: didSchema, outcomes: z.array(z.string()).optional(), failed: z.literal(true).optional() }),
  /** An action at the table. */
  fact('action', { did: didSchema.optional(), terms: actionTermsSchema.optional() }),
  /** Something that a rule system did by itself, with dice or without. */
  fact('systemRoll'),
  fact('systemNote'),
  /** In these four, `cp` also counts what the outside world paid or got, which no move shows. */
  fact('workPaid', { moves, cp, waived: z.literal(true).optional() }),
  fact('coinRefunded', { moves, cp }),
  fact('materialsReturned', { moves, cp }),
  fact('coinEarned', { moves, cp }),
  fact('stockEarned', { moves }),
  fact('ingredientUsed', { moves }),
  /** `cp` is what the pieces were worth. */
  fact('itemMade', { ...newPieces, cp: cp.optional() }),
  /** A prize or a find, which nobody in the campaign made. */
  fact('itemGained', newPieces),
  fact('itemUsedUp'),
  /** What work did to an item or another record, such as a repair or a new rank. */
  fact('itemChanged'),
  fact('recordChanged'),
  fact('xp', { amount: z.int() }),
  /** A character gained or lost some of a counted thing. `label` is its name then: 'Favour (Captain Orla)'. */
  fact('standing', { label: z.string(), count: z.int() }),
  fact('damage', { amount: z.int() }),
  fact('note'),
  fact('complication'),
  /** What a workshop's table of events gave at the end of a turn. */
  fact('workshopEvent', { moves, unpaid }),

  // Money
  fact('transfer', { moves }),
  /** A purse and its paper sheet now agree. What it moves is neither income nor spending. */
  fact('purseSet', { moves }),
  fact('investment', { moves }),
  /** `pieces` names what was sold, as `newPieces` does. Sales from version 1 lack it. */
  fact('sale', {
    moves,
    goods: soldGoodsSchema,
    pieces: z.strictObject(newPieces).pick({ name: true, quantity: true }).optional(),
    buyer: id,
    cp,
    /** It came of a project's search for a buyer, and counts among that project's earnings. */
    byWork: z.literal(true).optional(),
  }),
  /** A recurring charge fell due, on the terms that it had that day. `cp` is all that was due. */
  fact('charge', {
    moves,
    unpaid,
    name: z.string(),
    chargeKind: recurringSchema.shape.kind,
    from: id,
    to: id,
    cp,
    /** It is the maker's part of the price at which these goods were sold. */
    share: z.strictObject({ goods: id, percent: z.int() }).optional(),
  }),
  fact('loanMade', { moves, loan: id, cp }),
  fact('loanRepaid', { moves, loan: id, cp }),
  fact('loanForgiven', { loan: id, cp }),
  /** A commission was taken or changed, and some deposit was paid or given back. */
  fact('deposit', { moves, commission: id }),
  fact('commissionDelivered', { ...commissionEnd, goods: z.array(piecesSchema.extend({ cp })) }),
  fact('commissionCancelled', commissionEnd),
  /** A client offered a commission. */
  fact('enquiry', { enquiry: id }),

  // Stock and items
  fact('stockSold', { moves }),
  /** Stock changed hands for nothing: it was found, given or thrown away. */
  fact('stockGiven', { moves }),
  fact('stockCounted', { moves }),
  fact('itemSaved'),
  fact('itemGiven'),
  fact('itemDiscarded'),
  fact('itemSpoiled'),

  // The GM's rulings. `corrects` is the key of the line that was wrong.
  fact('ruling', adjustments),
  /** A project was worked again or, where it has `terms`, an action at the table. */
  fact('projectCorrected', {
    ...adjustments,
    corrects: z.string().optional(),
    /** The pieces that it added or, where negative, took back, with their worth. One that it changed is both. */
    remade: z.array(z.strictObject({ name: z.string(), quantity: z.int(), cp: z.int() })).optional(),
    settled: settledSchema.optional(),
    terms: actionTermsSchema.optional(),
  }),
  /** `cp` is what the payment should have been. */
  fact('paymentCorrected', { ...settling, corrects: z.string(), cp, coinSteps: z.array(coinStepSchema).optional() }),
  fact('peek'),
  fact('xpAwarded'),

  // Time
  fact('campaignBegun'),
  fact('sessionBegun'),
  /** Version 1 gave no `days`, and did not count those left unused. */
  fact('timePassed', { days: z.int().optional() }),
  fact('absenceMarked'),
  fact('absenceEnded'),
  /** Whole days on which a character was free and did no work. `banked` of them went into the bank. */
  fact('daysUnused', { days: z.int(), banked: z.int() }),
  fact('daysBanked', { days: z.int() }),
  fact('bankedDaysWorked', { days: z.int() }),
  /** Days that were taken away are negative. */
  fact('bankedDaysGranted', { days: z.int() }),

  /** A recipe was written into a codex, changed or struck out. Its words name the recipe. */
  fact('recipeEdited', { codex: id }),
  /** The GM changed a record or a setting. */
  fact('edit'),
  fact('undo', { moves }),
])
export type Fact = z.infer<typeof factSchema>
export type FactKind = Fact['kind']
export type FactOf<Kind extends FactKind> = Extract<Fact, { kind: Kind }>

/** A fact that has yet to be given its time. */
export type NewFact<Kind extends FactKind = FactKind> = { [Each in Kind]: Omit<FactOf<Each>, 'at'> }[Kind]
