import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { amountSchema, totalSchema } from '../../core/money'
import { formatNumber } from '../../core/words'
import type { Codex } from './codex'
import { idSchema, linking, linkTo, type Id } from './links'
import { standingSchema } from './standing'

export { idSchema, type Id }

/** The account of everyone outside the campaign's books. */
export const OUTSIDE = 'outside'
export const accountSchema = linking('accounts', z.string('Choose one.').regex(/^([a-z]+\d+|outside)$/, 'Choose one.'))
/** An account that can be archived while it is named here, as the owner of an item can. */
export const lastingAccountSchema = linking('accounts', accountSchema, 'stays')

/** What an account can hold: coin, raw materials by their value, or an ingredient by count. */
export type Asset = typeof COIN | typeof MATERIALS | `ingredient:${string}`
export const COIN = 'coin'
export const MATERIALS = 'materials'
export const ingredientAsset = (name: string): Asset => `ingredient:${name.trim().toLowerCase()}`
export const ingredientName = (asset: string) => asset.replace(/^ingredient:/, '')
export const assetSchema = z.union([
  z.literal([COIN, MATERIALS]),
  z.templateLiteral(['ingredient:', z.string().min(1)]),
])

export const nameSchema = z
  .string('Give it a name.')
  .trim()
  .min(1, 'Give it a name.')
  .max(LIMITS.nameLength, `A name can have ${LIMITS.nameLength} characters at most.`)
export const textSchema = z.string().max(LIMITS.textLength, 'A text can have 20,000 characters at most.')

export type Fields = Record<string, unknown>
export const fieldsSchema = z.record(z.string(), z.unknown())

/** One of the keys of a fixed set of labels. */
export const keyOf = <Key extends string>(labels: Readonly<Record<Key, unknown>>) =>
  z.enum(Object.keys(labels) as Key[])

export const wholeNumber = (least: number, most: number) => {
  const message = `Enter a whole number from ${least} to ${formatNumber(most)}.`
  return z.int(message).min(least, message).max(most, message)
}

/** What every record that the GM names has. `data` holds each rule system's sheet under the sheet's key. */
export const recordFields = {
  id: idSchema,
  name: nameSchema,
  notes: textSchema.default(''),
  secret: z.strictObject({ note: textSchema }).optional(),
  data: z.record(z.string(), fieldsSchema).default({}),
}

const accountFields = {
  archived: z.boolean().default(false),
  /** The coin lives on a paper sheet: the purse never blocks work, and reports say what to deduct. */
  keptByPlayer: z.boolean().default(false),
  creditCp: amountSchema.default(0),
}

export const ABILITIES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
} as const
export type Ability = keyof typeof ABILITIES
const score = wholeNumber(0, 100).default(10)

export const bankCapSchema = wholeNumber(0, 36_500)

/** A record's picture. Each picture is stored once, in a record of its own. */
export const pictureLink = linkTo('pictures', 'stays').nullish()

export const characterSchema = z.strictObject({
  ...recordFields,
  ...accountFields,
  kind: z.enum(['player', 'npc']).default('player'),
  player: z.string().trim().max(LIMITS.nameLength).default(''),
  picture: pictureLink,
  level: wholeNumber(0, 100).default(1),
  abilities: z.strictObject({ str: score, dex: score, con: score, int: score, wis: score, cha: score }).prefault({}),
  hoursPerDay: wholeNumber(1, 24).default(8),
  rollsOwnDice: z.boolean().default(false),
  /** Days away, both ends included. No end means until further notice. A `banked` day gives no work of any kind. */
  away: z
    .array(z.strictObject({ from: z.int(), to: z.int().nullable(), banked: z.literal(true).optional() }))
    .default([]),
  /** Their idle days are banked until they hold so many, and with 0 pass. Without it they do as the campaign says. */
  banksUpTo: bankCapSchema.optional(),
  /** Earned in downtime, for the GM to award. */
  xp: z.int().default(0),
  standing: z.array(standingSchema).optional(),
  /** What the last import called them and listed on their sheets, so that the next can tell what has changed. */
  imported: z.strictObject({ name: nameSchema, listed: z.array(z.string()) }).optional(),
})
export type Character = z.infer<typeof characterSchema>

export const abilityBonus = (character: Character, ability: Ability) =>
  Math.floor((character.abilities[ability] - 10) / 2)

export const guildSchema = z.strictObject({ ...recordFields, ...accountFields })
export type Guild = z.infer<typeof guildSchema>

export const workshopSchema = z.strictObject({
  ...recordFields,
  archived: z.boolean().default(false),
  owner: lastingAccountSchema.default(OUTSIDE),
  valueCp: totalSchema.default(0),
  /** How many jobs it holds at once. Null is any number. */
  stations: wholeNumber(1, 1000).nullable().default(null),
})
export type Workshop = z.infer<typeof workshopSchema>

export const ITEM_KINDS = {
  weapon: 'Weapon',
  doubleWeapon: 'Double weapon',
  ammunition: 'Ammunition',
  armour: 'Armour',
  shield: 'Shield',
  tool: 'Tool',
  consumable: 'Consumable',
  gear: 'Other gear',
} as const
export type ItemKind = keyof typeof ITEM_KINDS
export const itemKindSchema = keyOf(ITEM_KINDS)

export const tagsSchema = z.array(nameSchema.toLowerCase()).max(20, 'A part can have 20 tags at most.')

/** A stack of like pieces. Its value and cost are those of the whole stack. */
export const itemSchema = z.strictObject({
  ...recordFields,
  kind: itemKindSchema.default('gear'),
  quantity: wholeNumber(1, LIMITS.stack).default(1),
  valueCp: totalSchema.default(0),
  costCp: totalSchema.default(0),
  /** Words shown beside the name: 'Masterwork', 'Adamantine'. */
  traits: z.array(nameSchema).max(20).default([]),
  broken: z.boolean().default(false),
  owner: lastingAccountSchema,
  maker: linkTo('crafters', 'stays').nullable().default(null),
  madeOn: z.int().nullable().default(null),
  project: linkTo('projects', 'stays').nullable().default(null),
  /** A standing order made it, so it is stock in trade and nobody's own gear. */
  byStandingOrder: z.literal(true).optional(),
  /** The names of the pieces that were used up toward its materials. */
  madeFrom: z.array(nameSchema).optional(),
  /** The creature or place that a part was taken from. */
  takenFrom: nameSchema.optional(),
  /** What sort of part it is, for recipes that ask for “any hide”. */
  tags: tagsSchema.optional(),
  /** It is gone as this day begins. */
  spoilsOn: z.int().nullish(),
  /** Plain text. Without one, it has that of the catalog's entry of its name. */
  description: textSchema.optional(),
  picture: pictureLink,
  /** Whether it needs attunement. With no value, the catalog's entry says. */
  attunement: z.boolean().optional(),
})
export type Item = z.infer<typeof itemSchema>

/** Records by their ids. */
export type ById<T> = Readonly<Record<Id, T>>
export type Balances = ById<Readonly<Partial<Record<Asset, number>>>>

/** The part of a campaign that rules may read. */
export interface World {
  readonly characters: ById<Character>
  readonly guilds: ById<Guild>
  readonly workshops: ById<Workshop>
  readonly codices: ById<Codex>
  readonly items: ById<Item>
  readonly balances: Balances
}

/** The kinds of record that rules may read and change. */
export type Collection = Exclude<keyof World, 'balances'>

export const EMPTY_WORLD: World = { characters: {}, guilds: {}, workshops: {}, codices: {}, items: {}, balances: {} }

export const balanceOf = (world: Pick<World, 'balances'>, account: Id, asset: Asset = COIN) =>
  world.balances[account]?.[asset] ?? 0

export const accountOf = (world: World, id: Id): Character | Guild | undefined =>
  world.characters[id] ?? world.guilds[id]

/** What a sale's line keeps of the goods, so that correcting its price can reach their maker. */
export const goodsSchema = itemSchema.pick({ maker: true, costCp: true, data: true })
export type Goods = z.infer<typeof goodsSchema>
