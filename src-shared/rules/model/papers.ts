import type { Phrase } from '../../core/phrase'
import type { Character, Fields, Guild, Item, World } from './world'

interface Membership {
  guild: Guild | null
  /** Who signs for the guild. */
  master: Character | null
  /** The ranks that can be certified: 'Journeyman' in 'Weaponsmithing'. */
  ranks: { rank: string; craft: string }[]
}

/** What a player needs in order to use a device at the table. */
export interface UsersSheet {
  figures: { label: string; value: Phrase }[]
  features: string
  /** Rows of boxes to tick off. */
  tracks: { label: string; boxes: number; ticked: number }[]
  tables: { title: string; lead?: string; columns: string[]; rows: Phrase[][] }[]
}

/** The hooks by which a rule system fills in handouts. */
export interface Papers<Rules = Fields> {
  membership?(world: World, character: Character): Membership
  usersSheet?(rules: Rules, item: Item): UsersSheet | null
}
