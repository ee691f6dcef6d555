import { sumBy } from 'es-toolkit'
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/phrase'
import type { Activity, Finish, Progress, Refusal, Shape, Resolution } from './activity'
import type { Fields } from './world'
import { field } from './fields'
import { stored } from './stored'

// For jobs that do the same thing `quantity` times, one after another.

/** `perCheck` of them are worked on together. */
type Batch = { quantity: number; perCheck?: number | undefined }

/** The state of a batch whose pieces each take one attempt. */
export const countedSchema = z.strictObject({ made: stored.count })
export type Counted = z.infer<typeof countedSchema>

/** How many are being worked on together now. */
export const inHand = ({ quantity = 1, perCheck }: Partial<Batch>, { made = 0 }: Partial<Counted>) =>
  perCheck ? Math.min(perCheck, quantity - made) : 1

/** Where a job goes when those in hand are done: on to a fresh one, or to its end. */
export function afterOne<State extends Counted>(job: Batch, state: State, fresh: State, finish: Finish) {
  const made = state.made + inHand(job, state)
  return made < job.quantity ? { next: { ...fresh, made }, endsPiece: true } : { finish }
}

/** Those in hand, then the rest. Null when no others are left to do. */
export function batchShape<Job extends Batch, State extends Counted>(
  job: Job,
  state: State,
  fresh: State,
): Shape<Job, State> | null {
  const together = inHand(job, state)
  const others = job.quantity - state.made - together
  if (others < 1) return null
  const parts = [
    { job: { ...job, quantity: together }, state: { ...state, made: 0 }, times: 1 },
    { job: { ...job, quantity: together }, state: fresh, times: Math.floor(others / together) },
    { job: { ...job, quantity: others % together }, state: fresh, times: Math.sign(others % together) },
  ]
  return { kind: 'sequence', parts: parts.filter(({ times }) => times > 0) }
}

export const batchProgress = (job: Batch, state: Counted, noun = 'made'): Progress | null =>
  job.quantity > 1 ? { share: state.made / job.quantity, text: say`${state.made} of ${job.quantity} ${noun}` } : null

/** For goods that come `per` to a bundle. The title counts their pieces, so this says that it counts bundles. */
export const goodsProgress = (job: Batch, state: Counted, per: number): Progress | null =>
  batchProgress(job, state, per > 1 ? 'bundles made' : 'made')

/** For a batch that was begun outside the app. */
export const madeField = field.number('Already made', 0, LIMITS.batch, {
  default: 0,
  when: ({ values }) => Number(values.quantity) > 1,
  help: 'Add those to the items yourself.',
})

export const tooManyMade = (job: Batch, made: number): Refusal | null =>
  made >= job.quantity ? { refusal: 'That many would finish the job. Add the finished items instead.' } : null

/** Whether an attempt gives up on something that was ordered. A job succeeds only if none does. */
export const losesPiece = (resolution: Resolution): boolean => Boolean(resolution.failed) && endsPiece(resolution)

const endsPiece = (resolution: Resolution) => Boolean(resolution.endsPiece) || 'finish' in resolution

/** The pieces of its order that an attempt makes. Work with no `product` counts one each time that it succeeds. */
export function piecesMadeBy({ product }: Pick<Activity, 'product'>, resolution: Resolution): number {
  if (!product) return Number(endsPiece(resolution) && !resolution.failed)
  return sumBy(resolution.effects, (effect) => (effect.kind === 'item' ? (effect.item.quantity ?? 1) : 0))
}

/** How many pieces an order sets out to make, counted as `piecesMadeBy` counts them. */
export function piecesOrdered({ product }: Pick<Activity, 'product'>, order: Fields): number {
  const made = product?.of(order)
  return made ? made.bundles * made.per : Number(order.quantity ?? 1)
}

/** The part of a batch that is still to be worked. */
export const shareLeft = (job: Partial<Batch>, { made = 0 }: Partial<Counted>) => 1 - made / (job.quantity ?? Infinity)
