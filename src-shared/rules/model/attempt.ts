import { z } from 'zod'
import type { Dice } from '../../core/dice'
import type { Seconds } from '../../core/work-time'
import type { Activity, Finish, Resolution, Start } from './activity'
import { losesPiece } from './batch'
import type { Effect } from './effects'
import type { Fields } from './world'

// The one attempt loop: start, resolve, apply. The scheduler takes its two steps with time passing in between.
// Actions at the table, corrections and estimates take them at once, through `workAttempts`.

/** A job at some point of its work. */
export type Work = { activity: Activity; job: Fields; state: Fields }

/** What has been bought for a job, and is not yet used up. */
export const onHandSchema = z.strictObject({
  cp: z.int().min(0),
  ingredients: z.array(z.strictObject({ name: z.string(), quantity: z.int().min(1) })),
})
export type OnHand = z.infer<typeof onHandSchema>
export const NOTHING_ON_HAND: OnHand = { cp: 0, ingredients: [] }

/** How far a job has come. */
export interface Course {
  state: Fields
  attempts: number
  workedSeconds: Seconds
  onHand: OnHand
  /** Something that was ordered has been given up on. */
  fellShort: boolean
}

/** The first step: the materials and ingredients that these effects buy are now on hand. */
export function withBought(onHand: OnHand, effects: readonly Effect[]): OnHand {
  if (effects.length === 0) return onHand
  let { cp, ingredients } = onHand
  for (const effect of effects) {
    if (effect.kind === 'pay' && effect.materials) cp += effect.cp
    if (effect.kind !== 'use') continue
    const { ingredient: name, quantity } = effect
    ingredients = ingredients.some((each) => each.name === name)
      ? ingredients.map((each) => (each.name === name ? { name, quantity: each.quantity + quantity } : each))
      : [...ingredients, { name, quantity }]
  }
  return { cp, ingredients }
}

/** The second step: where an attempt's end leaves the job. */
export const courseAfter = (course: Course, resolution: Resolution): Course => ({
  state: 'next' in resolution ? resolution.next : course.state,
  attempts: course.attempts + 1,
  workedSeconds: course.workedSeconds + resolution.seconds,
  onHand: resolution.keepsMaterials ? course.onHand : NOTHING_ON_HAND,
  fellShort: course.fellShort || losesPiece(resolution),
})

export const finishOf = (resolution: Resolution): Finish | null => ('finish' in resolution ? resolution.finish : null)

/** What differs between the callers of the loop. Attempts are numbered from 0. */
export interface AttemptDriver {
  /** The figures of an attempt, for a job whose figures changed along the way. */
  jobFor?(attempt: number): Fields
  diceFor(attempt: number): Dice
  /** Applies what is due before the attempt begins. */
  started?(start: Start): void
  /** Applies what came of it. */
  ended(resolution: Resolution, start: Start): void
}

/** Works one attempt after another, until the job ends or so many have been made. */
export function workAttempts(
  { activity, job, state }: Work,
  driver: AttemptDriver,
  most = Infinity,
): Course & { finish: Finish | null } {
  let course: Course = { state, attempts: 0, workedSeconds: 0, onHand: NOTHING_ON_HAND, fellShort: false }
  let finish: Finish | null = null
  while (!finish && course.attempts < most) {
    const figures = driver.jobFor?.(course.attempts) ?? job
    const start = activity.start(figures, course.state)
    driver.started?.(start)
    course.onHand = withBought(course.onHand, start.effects)
    const resolution = activity.resolve(figures, course.state, driver.diceFor(course.attempts))
    driver.ended(resolution, start)
    course = courseAfter(course, resolution)
    finish = finishOf(resolution)
  }
  return { ...course, finish }
}
