import { z } from 'zod'
import { linkTo } from '../../rules/model/links'
import { idSchema, type ById, type Id } from '../../rules/model/world'
import { pictureDataSchema } from './pictures'

export const EMBLEMS = {
  anvil: 'Anvil',
  hammers: 'Crossed hammers',
  flask: 'Flask',
  cog: 'Cog',
  key: 'Key',
  tower: 'Tower',
  star: 'Star',
  initial: 'First letter of the name',
} as const
export type Emblem = keyof typeof EMBLEMS

export const TINCTURES = { red: 'Red', blue: 'Blue', green: 'Green', purple: 'Purple', black: 'Black' } as const
export type Tincture = keyof typeof TINCTURES

export const LONGEST_PICTURE = 400_000

export const armsSchema = z.strictObject({
  emblem: z.enum(Object.keys(EMBLEMS) as Emblem[]).default('anvil'),
  tincture: z.enum(Object.keys(TINCTURES) as Tincture[]).default('red'),
  motto: z.string().trim().max(80, 'A motto can have 80 characters at most.').default(''),
  /** The GM's own picture, in place of the shield. It is held whole, so a handout never fetches anything. */
  picture: pictureDataSchema(LONGEST_PICTURE).nullable().default(null),
})
export type Arms = z.infer<typeof armsSchema>

/** With no guild, it is the campaign's own. */
export const crestSchema = armsSchema.extend({ id: idSchema, guild: linkTo('guilds', 'stays').nullable() })

export const crestOf = (crests: ById<z.infer<typeof crestSchema>>, guild: Id | null) =>
  Object.values(crests).find((crest) => crest.guild === guild)
