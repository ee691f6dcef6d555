import { z } from 'zod'
import { calendarSchema, dateSchema } from '../../core/calendar'
import { LIMITS } from '../../core/limits'
import { amountSchema } from '../../core/money'
import { designSchema } from '../../rules/kits/facility/design'
import { catalogEntrySchema, type CatalogEntry } from '../../rules/model/catalog'
import { codexSchema } from '../../rules/model/codex'
import { ABILITIES, accountSchema, fieldsSchema, idSchema, nameSchema, type Ability } from '../../rules/model/world'
import { projectCommands } from '../projects/commands'
import { marketTermsSchema } from '../records/trade'

export type ImportAction = 'add' | 'update' | 'same'

export const MOST_ROWS = 100_000
export const MOST_PROJECTS = 2000
/** Of activities, of facility templates and of markets, in one file. */
export const MOST_SHARED = 200

/** What a file leaves out stays as it is on a character whom the campaign has already. */
export const incomingCharacterSchema = z.strictObject({
  name: nameSchema,
  /** Who this is, where the GM has said so. Otherwise the name tells. */
  sameAs: idSchema.optional(),
  /** Another program's sheet lists all that they have, so what it no longer lists has been taken away. */
  isWholeSheet: z.boolean().optional(),
  level: z.number().optional(),
  purseCp: amountSchema.optional(),
  kind: z.enum(['player', 'npc']).optional(),
  player: z.string().optional(),
  hoursPerDay: z.number().optional(),
  notes: z.string().optional(),
  secret: z.strictObject({ note: z.string() }).optional(),
  /** The name of their guild or family, which is added if the campaign has none so called. */
  guild: nameSchema.optional(),
  abilities: z.partialRecord(z.enum(Object.keys(ABILITIES) as Ability[]), z.number()).default({}),
  data: z.record(z.string(), fieldsSchema).default({}),
})
export type IncomingCharacter = z.infer<typeof incomingCharacterSchema>

/** A codex apart from any campaign: nobody owns it, and nobody has its key. */
export const looseCodexSchema = codexSchema
  .pick({ name: true, notes: true, recipes: true, secret: true })
  .extend({ ciphered: z.boolean().default(false) })
export type LooseCodex = z.infer<typeof looseCodexSchema>

const incomingCalendarSchema = z.strictObject({
  spec: calendarSchema,
  today: dateSchema,
  /** Gives today the file's date even in a calendar that has been played in. */
  setsToday: z.boolean().optional(),
})
export type IncomingCalendar = z.infer<typeof incomingCalendarSchema>

export const incomingProjectSchema = projectCommands['project.moveIn'].input
export type IncomingProject = z.infer<typeof incomingProjectSchema>

/** The ids of the differences that the GM ticked. Without it, the usual ones are taken. */
const take = z.array(z.string()).optional()

/** All that one import brings in. */
export const importBatchSchema = z.strictObject({
  items: z.array(catalogEntrySchema).max(MOST_ROWS).default([]),
  characters: z.array(incomingCharacterSchema).max(MOST_ROWS).default([]),
  projects: z.array(incomingProjectSchema).max(MOST_PROJECTS).default([]),
  calendars: z.array(incomingCalendarSchema).max(2).default([]),
  codices: z
    .array(z.strictObject({ codex: looseCodexSchema, owner: accountSchema, take }))
    .max(1)
    .default([]),
  activities: z.array(fieldsSchema).max(MOST_SHARED).default([]),
  facilities: z.array(designSchema).max(MOST_SHARED).default([]),
  markets: z.array(marketTermsSchema).max(MOST_SHARED).default([]),
  houseRules: z
    .array(
      z.strictObject({
        system: z.string(),
        rules: fieldsSchema,
        from: z.string().max(LIMITS.nameLength).default(''),
        take,
      }),
    )
    .default([]),
})
export type ImportBatch = Omit<z.infer<typeof importBatchSchema>, 'items'> & { items: CatalogEntry[] }
