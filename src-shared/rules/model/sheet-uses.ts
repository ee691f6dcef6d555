import type { z } from 'zod'
import type { Dice } from '../../core/dice'
import type { Line, Phrase } from '../../core/phrase'
import type { CraftSkill, SystemView } from './activity'
import type { NewItem } from './effects'
import type { Character, Fields, Guild, Item, World } from './world'

// What a sheet tells the rest of the app about its record. Pages, handouts, importers and other systems ask here, and
// so need to know no system by name.

export interface Membership {
  guild: Guild | null
  /** The guild that trains them as an outsider. */
  patron: Guild | null
  /** The ranks that can be certified: 'Journeyman' in 'Weaponsmithing'. */
  ranks: { rank: string; craft: string }[]
  masterOf(guild: Guild): Character | null
}

type Labels = Readonly<Record<string, string>>

/** What one row of an imported roster says of a crafter. */
interface RosterRow {
  bonuses: { name: string; bonus: number }[]
  /** The grade of their tools, and the tools that they are proficient with. */
  toolGrade: string | undefined
  tools: string[]
  proficiency: string | undefined
  crafts: Fields[]
}

/** Which of a roster's columns a sheet has a use for, and how it fills itself in from them. */
interface RosterUse {
  /** Whether bonuses are those of crafts, or of skills of any sort. */
  bonuses?: 'crafts' | 'skills'
  tools?: true
  /** The ranks that a crafter can have one of. */
  proficiencies?: Labels
  /** For crafts that each have a rank. `details` are their other fields, which may have columns too. */
  crafts?: { ranks: Labels; details: z.ZodObject; primary(character: Character): string | undefined }
  /** `inUse` holds the keys of the campaign's sheets. */
  fill(row: RosterRow, inUse: readonly string[]): Fields
}

export interface CharacterSheetUses {
  /** The sheet of a capable crafter of level 5. Comparing systems starts from it. */
  typical?: Fields
  craftSkills?(character: Character): CraftSkill[]
  membership?(world: World, character: Character): Membership
  roster?: RosterUse
}

/** An item's condition under one system. */
export interface ItemStatus {
  /** A word or two for lists: 'Jammed'. */
  badges: { text: string; tone: 'neutral' | 'success' | 'warning' | 'error' }[]
  readings: { label: string; value: Phrase; gmOnly?: boolean }[]
  /** The one thing that it needs now, and why. */
  next?: { activity: string; why: string }
}

/** What a player needs in order to use a device at the table. */
export interface UsersSheet {
  figures: { label: string; value: Phrase }[]
  features: string
  /** Rows of boxes to tick off. */
  tracks: { label: string; boxes: number; ticked: number }[]
  tables: { title: string; lead?: string; columns: string[]; rows: Phrase[][] }[]
}

export interface ItemSheetUses<Rules = Fields> {
  status?(view: SystemView<Rules>, item: Item): ItemStatus | null
  usersSheet?(view: SystemView<Rules>, item: Item): UsersSheet | null
  /** The sheet of an item that any system has just made, unless it was made on a base item. */
  whenMade?(
    view: SystemView<Rules>,
    item: NewItem,
    maker: Character,
    dice: Dice,
  ): { data: Fields; workings: Line[] } | null
}
