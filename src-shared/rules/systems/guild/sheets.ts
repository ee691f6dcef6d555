import { uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { amountSchema } from '../../../core/money'
import { fieldNames } from '../../../core/secrets'
import { field, recordChoices, rowFields } from '../../model/fields'
import { linkTo } from '../../model/links'
import type { ItemSheetUses } from '../../model/sheet-uses'
import { readSheet, type Sheet } from '../../model/system'
import { ABILITIES, keyOf, wholeNumber } from '../../model/world'
import { CRAFT_NAMES } from './craft-names'
import { enchantingText, IN_USE, QUALITIES } from './quality'
import { CRAFT_RANKS, RANKS, rankWord } from './ranks'

const guilds = recordChoices('guilds', ({ world }) => Object.values(world.guilds))

const distinct = (rows: { name: string }[]) => uniqBy(rows, ({ name }) => name.toLowerCase()).length === rows.length
const ONCE_EACH = { message: 'List each craft only once.', path: ['crafts'] }

export const craftSchema = z.strictObject({
  key: rowFields.key,
  name: field.name('Craft', { default: 'Weaponsmithing', suggestions: CRAFT_NAMES }),
  ability: field.oneOf('Ability', ABILITIES, { default: 'int' }),
  choices: field.number('Extra skill choices', 0, 50, { default: 0 }),
  rank: field.oneOf('Rank', CRAFT_RANKS, { default: 'general' }),
  points: field.number('Points gained', 0, 1e9, { default: 0, rare: true }),
  profitCp: field.money('Profit toward a point', { default: 0, rare: true }),
  recognised: field.flag('Rank is recognised', { default: true, rare: true }),
})

const crafterSchema = z.strictObject({
  crafts: field.list('Crafts', 'craft', craftSchema.shape, {
    help: 'The first is the primary craft. Its score is the ability score, plus the choices and points.',
  }),
  guild: field.optional(field.pick('Guild or family', guilds, { blank: 'None', whenGone: 'stays' })),
  exclusiveTo: field.optional(
    field.pick('Trained as an outsider by', guilds, {
      blank: 'None',
      rare: true,
      whenGone: 'stays',
      help: 'That guild has the sole right to their wares.',
    }),
  ),
  /** The recipes that have given them XP, by quality and item, so that none gives it twice. Some were in cipher. */
  secret: z.strictObject({ recipesGained: z.array(z.string()) }).optional(),
})
export type CrafterSheet = z.infer<typeof crafterSchema>
export type Craft = CrafterSheet['crafts'][number]

export const crafterSheet: Sheet<CrafterSheet> = {
  key: 'guild',
  on: 'characters',
  title: 'Guild craft',
  playersSee: fieldNames('crafts guild exclusiveTo'),
  schema: crafterSchema,
  blank: crafterSchema.parse({ crafts: [{}] }),
  summary: ({ crafts }) => crafts.map(({ name, rank }) => `${name}, ${rankWord(rank)}`),
}

const payRate = amountSchema.nullable().default(null)

/** What members pay and are paid each period. A blank, or a rank that is not listed, is as for the rank below. */
export const payTermsSchema = z.strictObject({
  period: z.enum(['weeks', 'months', 'years']),
  rates: z.array(z.strictObject({ rank: keyOf(CRAFT_RANKS), dues: payRate, wages: payRate })).max(20),
})
export type PayTerms = z.infer<typeof payTermsSchema>

/** How a guild trains its members unasked. */
export const trainingTermsSchema = z.strictObject({
  upTo: keyOf(RANKS).default('CM'),
  /** No course is begun with a lower chance at vetting, in percent. */
  leastChance: wholeNumber(1, 100).default(20),
  /** Otherwise the guild waives its fees. */
  studentPays: z.boolean().default(false),
  /** Player characters learn and teach too. */
  players: z.boolean().default(false),
})
export type TrainingTerms = z.infer<typeof trainingTermsSchema>

const guildSchema = z
  .strictObject({
    kind: field.oneOf('Kind', { guild: 'Guild', family: 'Family' }, { default: 'guild' }),
    crafts: field.list(
      'Crafts taught',
      'craft',
      { name: field.name('Craft', { suggestions: CRAFT_NAMES }) },
      { help: 'With none listed, it teaches each member’s primary craft.' },
    ),
    master: linkTo('characters', 'stays').nullable().default(null),
    pay: payTermsSchema.extend({ firstOn: z.int() }).nullish(),
    training: trainingTermsSchema.nullish(),
  })
  .refine(({ crafts }) => distinct(crafts), ONCE_EACH)

export const guildSheet: Sheet<z.infer<typeof guildSchema>> = {
  key: 'guild',
  on: 'guilds',
  title: 'Teaching',
  playersSee: fieldNames('kind crafts master pay training'),
  schema: guildSchema,
}

const itemSchema = z.strictObject({
  quality: field.optional(field.oneOf('Quality', QUALITIES, { blank: 'Not graded' })),
  /** The key of the maker's craft, until the item's first sale has counted toward it. */
  profitsCraft: z.string().nullable().default(null),
})

export const itemSheet: Sheet<z.infer<typeof itemSchema>> = {
  key: 'guild',
  on: 'items',
  title: 'Guild craft',
  playersSee: fieldNames('quality profitsCraft'),
  schema: itemSchema,
}

export const itemStatus: NonNullable<ItemSheetUses['status']> = (_, item) => {
  const { quality } = readSheet(itemSheet, item)
  if (!quality) return null
  const readings = [
    { label: 'Quality', value: QUALITIES[quality] },
    { label: 'In use', value: IN_USE[quality] ?? 'No bonus' },
    { label: 'Enchanting', value: enchantingText(quality) },
  ]
  return { badges: [], readings }
}
