import { z } from 'zod'
import { designFields, wholeDesign } from '../../rules/kits/facility/design'
import { eventTableSchema } from '../../rules/kits/facility/events'
import { idSchema, linkTo } from '../../rules/model/links'
import { textSchema, wholeNumber } from '../../rules/model/world'

export const USUAL_TURN_DAYS = 7
export const turnDaysSchema = wholeNumber(1, 1000)

/** What the GM says of one facility, beyond its design. */
export const facilityOwnFields = {
  /** Its place among its design's sizes, from 1. It is 0 until the facility is built. */
  size: wholeNumber(0, 1000),
  /** Who the staff are. */
  people: textSchema.default(''),
  secret: z.strictObject({ note: textSchema }).optional(),
}

/** A part of a workshop with staff of its own. It keeps its own copy of the design that it began from. */
const facilitySchema = z
  .strictObject({
    id: idSchema,
    workshop: linkTo('workshops'),
    archived: z.boolean().default(false),
    /** The recurring charge of its upkeep. */
    upkeep: linkTo('recurring', 'stays'),
    /** Where building work has changed its size in this turn: the size that the turn's upkeep is still for. */
    billedSize: z.int().min(0).optional(),
    ...designFields,
    ...facilityOwnFields,
  })
  .check(wholeDesign)
export type Facility = z.infer<typeof facilitySchema>

/** The turns of a workshop that has facilities. They are counted from the day `since`. */
const strongholdSchema = z.strictObject({
  id: idSchema,
  workshop: linkTo('workshops', 'stays'),
  turnDays: turnDaysSchema,
  since: z.int(),
  secret: eventTableSchema.optional(),
})
export type Stronghold = z.infer<typeof strongholdSchema>

export const FACILITY_COLLECTIONS = {
  facilities: { schema: facilitySchema, prefix: 'f', noun: 'facility' },
  strongholds: { schema: strongholdSchema, prefix: 'sh', noun: 'workshop’s turns' },
  /** Those that the GM has kept or imported. One with the name of an example stands in for it. */
  facilityDesigns: {
    schema: z.strictObject({ id: idSchema, ...designFields }).check(wholeDesign),
    prefix: 'fd',
    noun: 'facility template',
  },
}
