import { z } from 'zod'
import { phraseText, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { atOneGo, type Sliced } from '../../core/slices'
import { validated } from '../../core/validate'
import { vocabularyOf, type CampaignState } from '../records/state'
import type { Transaction } from './transaction'

export interface CommandDefinition<Schema extends z.ZodType = z.ZodType> {
  input: Schema
  /** Writes to the transaction, and returns the action's name for Undo. It throws `Refused` to change nothing. */
  decide(tx: Transaction, input: z.output<Schema>): Phrase
  /** The same work a little at a time, for a command that can be long. It yields the share that is done. */
  slices?(tx: Transaction, input: z.output<Schema>): Slices
}

export const command = <Shape extends z.ZodRawShape>(
  shape: Shape,
  decide: (tx: Transaction, input: z.output<z.ZodObject<Shape, z.core.$strict>>) => Phrase,
): CommandDefinition<z.ZodObject<Shape, z.core.$strict>> => ({ input: z.strictObject(shape), decide })

export const refusal = (state: CampaignState, why: Phrase, field = '') =>
  new Refused(phraseText(why, vocabularyOf(state)), field)

/** Long work. It yields the share that is done, and returns its name for Undo. */
export type Slices = Sliced<Phrase>

/** A command that can be worked out at one go, or a slice at a time. */
export const slicedCommand = <Shape extends z.ZodRawShape>(
  shape: Shape,
  slices: (tx: Transaction, input: z.output<z.ZodObject<Shape, z.core.$strict>>) => Slices,
) => ({
  ...command(shape, (tx, input) => atOneGo(slices(tx, input))),
  slices,
})

/** Runs a command as a step of other work. Its input is checked, and its defaults filled in, as usual. */
export const runWithin = <Schema extends z.ZodType>(
  tx: Transaction,
  definition: CommandDefinition<Schema>,
  input: z.input<Schema>,
): Phrase => definition.decide(tx, validated(definition.input, input) as z.output<Schema>)
