import { z } from 'zod'
import { amountSchema } from '../../core/money'
import { codexSchema } from '../../rules/model/codex'
import { characterSchema, guildSchema, idSchema, itemSchema, workshopSchema } from '../../rules/model/world'
import { BUSINESS_COLLECTIONS } from './business'
import { ownEntrySchema } from './catalog'
import { complicationSchema } from './complications'
import { crestSchema } from './crest'
import { pictureSchema } from './pictures'
import { FACILITY_COLLECTIONS } from './facilities'
import { closedProjectSchema, projectSchema, type Project } from './project'
import { sessionSchema } from './sessions'
import { TRADE_COLLECTIONS } from './trade'

/** The records that the state holds, each kind with the prefix of its ids and its word for the GM. */
export const COLLECTIONS = {
  characters: { schema: characterSchema, prefix: 'c', noun: 'character' },
  guilds: { schema: guildSchema, prefix: 'g', noun: 'guild' },
  workshops: { schema: workshopSchema, prefix: 'w', noun: 'workshop' },
  codices: { schema: codexSchema, prefix: 'x', noun: 'codex' },
  items: { schema: itemSchema, prefix: 'i', noun: 'item' },
  catalog: { schema: ownEntrySchema, prefix: 'e', noun: 'catalog entry' },
  projects: { schema: projectSchema as z.ZodType<Project>, prefix: 'p', noun: 'project' },
  sessions: { schema: sessionSchema, prefix: 'gs', noun: 'game session' },
  crests: { schema: crestSchema, prefix: 'cr', noun: 'crest' },
  pictures: { schema: pictureSchema, prefix: 'pic', noun: 'picture' },
  complications: { schema: complicationSchema, prefix: 'cx', noun: 'complication' },
  ...BUSINESS_COLLECTIONS,
  ...TRADE_COLLECTIONS,
  ...FACILITY_COLLECTIONS,
}

/** Records that have left the state. Storage keeps them, to be read a page at a time. */
export const ARCHIVES = {
  closedProjects: closedProjectSchema,
  formerItems: itemSchema.extend({ goneOn: z.int(), fate: z.string(), soldCp: amountSchema.nullable() }),
  /** Pieces that left a stack in a commit, and so share its history until then. */
  itemSplits: z.strictObject({ id: idSchema, from: idSchema, seq: z.int() }),
}
