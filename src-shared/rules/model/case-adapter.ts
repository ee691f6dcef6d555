import type { z } from 'zod'
import type { Effect } from './effects'
import { characterSchema, workshopSchema, type Character, type Fields, type Workshop, type World } from './world'

/** A job run to its end, with unlimited money and time. */
export interface Played<Job = Fields> {
  job: Job
  effects: Effect[]
  outcomes: string[]
}

export interface CaseSetting {
  order: Fields
  crafter: Character
  workshop?: Workshop
  /** Other records that the job needs. The crafter and the workshop are added to them. */
  world?: Partial<World>
}

/** Turns a rule case's `given` into a situation, and reports what the common keys of `expect` do not cover. */
export interface CaseAdapter<Given = Fields, Job = Fields> {
  given: z.ZodType<Given>
  /** A typical job, on which the house-rule editor shows what a change does. */
  sample?: { title: string; given: Fields }
  setUp(given: Given): CaseSetting
  report?(played: Played<Job>, given: Given): Fields
}

export const caseAdapter = <Given extends Fields, Job extends Fields>(adapter: CaseAdapter<Given, Job>): CaseAdapter =>
  adapter

export const caseCharacter = (fields: Partial<z.input<typeof characterSchema>>) =>
  characterSchema.parse({ id: 'c1', name: 'Crafter', ...fields })

export const caseWorkshop = (fields: Partial<z.input<typeof workshopSchema>>) =>
  workshopSchema.parse({ id: 'w1', name: 'Workshop', ...fields })
