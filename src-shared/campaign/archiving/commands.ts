import { z } from 'zod'
import { named, say } from '../../core/phrase'
import { idSchema } from '../../rules/model/links'
import { command } from '../ledger/command'
import { COLLECTION_NAMES } from '../links/dependants'
import { COLLECTIONS } from '../records/collections'

/** A collection can be archived from if its records have the field. */
const ARCHIVABLE = COLLECTION_NAMES.filter((name) => {
  const { schema } = COLLECTIONS[name]
  return schema instanceof z.ZodObject && 'archived' in schema.shape
})

export const archiveCommands = {
  /** `keepLinksWhole` sees to whatever depends on the record. */
  'record.archive': command(
    { collection: z.enum(ARCHIVABLE), id: idSchema, archived: z.boolean() },
    (tx, { collection, id, archived }) => {
      tx.update(collection, id, { archived })
      tx.record({ kind: 'edit', text: say`${archived ? 'Archived' : 'Unarchived'} ${named(id)}`, about: [id] })
      return say`${archived ? 'Archive' : 'Unarchive'} ${named(id)}`
    },
  ),
}
