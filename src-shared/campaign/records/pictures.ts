import { z } from 'zod'
import { idSchema } from '../../rules/model/links'
import type { ById } from '../../rules/model/world'

/** A picture that is held whole, so that showing it never fetches anything. */
export const pictureDataSchema = (longest: number) =>
  z
    .string()
    .max(longest, 'That picture is too large.')
    .regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]+={0,2}$/, 'That is not a picture.')

/** `length` is in characters, which is about 45 kB. */
export const PICTURE_LIMITS = { length: 60_000, count: 500 }

export const pictureSchema = z.strictObject({ id: idSchema, url: pictureDataSchema(PICTURE_LIMITS.length) })

/** What to show for a `picture` field, which in a form can hold a picture that is not yet stored. */
export const pictureUrl = (pictures: ById<z.infer<typeof pictureSchema>>, picture: string | null | undefined) =>
  picture?.startsWith('data:') ? picture : picture ? pictures[picture]?.url : undefined
