import { catalogEntrySchema } from '../../rules/model/catalog'
import { idSchema } from '../../rules/model/world'

/** An entry that the GM added or imported. One with the name of a book's entry overrides it. */
export const ownEntrySchema = catalogEntrySchema.extend({ id: idSchema })
