import { z } from 'zod'
import { phraseSchema } from '../../core/phrase'
import { linkTo } from '../../rules/model/links'
import { idSchema } from '../../rules/model/world'

/** A complication that the GM has yet to dismiss. `title` is that of the work that it came from. */
export const complicationSchema = z.strictObject({
  id: idSchema,
  who: linkTo('crafters', 'stays'),
  title: z.string(),
  text: phraseSchema,
  day: z.int(),
})
