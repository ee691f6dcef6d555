import { isUndefined, omitBy } from 'es-toolkit'
import { z } from 'zod'

export const rollRequestSchema = z.strictObject({
  sides: z.int().min(2),
  /** Names the die to the GM, and matches it with a typed roll: 'Craft check'. */
  label: z.string(),
  /** The character who rolls, when that is not the crafter. */
  roller: z.string().optional(),
  /** What the rules add, so that a player can call out a total. */
  bonus: z.int().optional(),
  /** Helpers' aid is not in the bonus, since it is not known when a total is called. It is added on top. */
  aided: z.literal(true).optional(),
  canTake10: z.boolean().optional(),
  /** The GM rolls this one, even for a player who rolls their own dice. */
  concealed: z.boolean().optional(),
  /**
   * The lowest face of each band above the first. It promises that time, effects and the next state are the
   * same for all faces of a band, so the odds need try only one of them.
   */
  cuts: z.array(z.int()).optional(),
})
export type RollRequest = z.infer<typeof rollRequestSchema>

export interface Dice {
  /** The natural face. */
  roll(request: RollRequest): number
  /** The GM's one-off modifier to the latest roll. */
  readonly oneOff: number
  /** Whether the latest roll was a 10 taken in place of the die. */
  readonly tookTen?: boolean
}

/** A die as it fell. */
export const rollSchema = z.strictObject({
  label: z.string(),
  sides: z.int(),
  die: z.int(),
  typed: z.literal(true).optional(),
  oneOff: z.int().optional(),
  tookTen: z.literal(true).optional(),
  /** The face that a reroll replaced. */
  rerolled: z.int().optional(),
})
export type Roll = z.infer<typeof rollSchema>

/** A die rolled at the table. A null face asks the app to roll it after all. */
export const typedDieSchema = z
  .strictObject({
    label: z.string(),
    sides: z.int().min(2),
    die: z.int('Type the number on the die.').nullable(),
    oneOff: z.int().min(-100, 'Enter −100 to 100.').max(100, 'Enter −100 to 100.').optional(),
    /** Whose it is, when that is not the crafter. */
    roller: z.string().optional(),
    tookTen: z.literal(true).optional(),
    rerolled: z.int().min(1).optional(),
  })
  .check(({ value: { die, sides }, issues }) => {
    if (die === null || (die >= 1 && die <= sides)) return
    issues.push({ code: 'custom', input: die, path: ['die'], message: `A d${sides} shows 1 to ${sides}.` })
  })
export type TypedDie = z.infer<typeof typedDieSchema>

/** Thrown through an attempt that lacks a player's die. The attempt is run again once the die is typed. */
export class NeedsRoll {
  readonly request: RollRequest

  constructor(request: RollRequest) {
    // It is stored, and must be the same after a trip through JSON.
    this.request = omitBy(request, isUndefined) as RollRequest
  }
}

/** Names one person's dice for one purpose. */
export const sortOf = ({ label, sides, roller }: Pick<TypedDie, 'label' | 'sides' | 'roller'>) =>
  `${roller ?? ''} d${sides} ${label}`

const answers = (typed: TypedDie, request: RollRequest) =>
  typed.label === request.label && typed.sides === request.sides && (!typed.roller || typed.roller === request.roller)

/** What becomes of a die that nobody has typed. */
export type Untyped = 'ask' | 'roll' | 'take10'

/** Dice for play: typed ones first, then drawn ones. They keep what fell, and the typed dice not yet used. */
export class TableDice implements Dice {
  rolls: Roll[] = []
  unused: readonly TypedDie[]
  oneOff = 0
  tookTen = false

  constructor(
    private readonly draw: (sides: number) => number,
    typed: readonly TypedDie[] = [],
    private readonly untyped: (request: RollRequest) => Untyped = () => 'roll',
  ) {
    this.unused = typed
  }

  roll(request: RollRequest): number {
    const { label, sides } = request
    // Always drawn, so that typing one die does not shift the luck of the next.
    const roll: Roll = { label, sides, die: this.draw(sides) }
    const place = this.unused.findIndex((each) => answers(each, request))
    const typed = this.unused[place]
    if (typed) this.unused = this.unused.toSpliced(place, 1)
    const instead = typed || request.concealed ? null : this.untyped(request)
    if (instead === 'ask') throw new NeedsRoll(request)

    this.oneOff = typed?.oneOff ?? 0
    this.tookTen = Boolean(request.canTake10 && (typed?.tookTen || instead === 'take10'))
    if (this.tookTen) Object.assign(roll, { die: 10, tookTen: true })
    else if (typed?.die) Object.assign(roll, { die: typed.die, typed: true })
    if (this.oneOff) roll.oneOff = this.oneOff
    if (typed?.rerolled) roll.rerolled = typed.rerolled
    // The ledger keeps this list. Most hold one roll, and a first `push` would leave room for sixteen more.
    if (this.rolls.length === 0) this.rolls = [roll]
    else this.rolls.push(roll)
    return roll.die
  }
}
