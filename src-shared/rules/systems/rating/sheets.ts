import { z } from 'zod'
import { fieldNames } from '../../../core/secrets'
import { field } from '../../model/fields'
import type { Sheet } from '../../model/system'

const smithSchema = z.strictObject({
  skill: field.optional(field.number('Smithing, in per cent', 0, 1000, { blank: 'From their craft skill' })),
})

export const smithSheet: Sheet<z.infer<typeof smithSchema>> = {
  key: 'rating',
  on: 'characters',
  title: 'Quality Rating',
  playersSee: fieldNames('skill'),
  schema: smithSchema,
  summary: ({ skill }) => (skill === null ? [] : [`Smithing ${skill}%`]),
}

export const RATING_RANGE = [-1000, 2000] as const

const ratedSchema = z.strictObject({
  rating: field.optional(field.number('Rating', ...RATING_RANGE, { blank: 'Not rated' })),
})

export const ratedSheet: Sheet<z.infer<typeof ratedSchema>> = {
  key: 'rating',
  on: 'items',
  title: 'Quality Rating',
  playersSee: fieldNames('rating'),
  schema: ratedSchema,
}
