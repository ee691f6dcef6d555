import { armsSchema, crestOf, type Arms, type CampaignState } from '../../campaign/records'
import type { Id } from '../../rules/model/world'
import { credentialsOf } from './hooks'

export const CAMPAIGN = 'campaign'
/** A guild's id, or `CAMPAIGN`. */
export type House = string

export interface Letterhead {
  /** Null for the campaign itself. */
  guild: Id | null
  name: string
  arms: Arms
}

/** The guild that a record is or belongs to. Failing that, the oldest guild, and failing that the campaign. */
export function letterheadFor(state: CampaignState, about = '', house?: House | null): Letterhead {
  const character = state.characters[about]
  const guild =
    house === CAMPAIGN
      ? undefined
      : (state.guilds[house ?? about] ??
        (character && credentialsOf(state, character)?.guild) ??
        Object.values(state.guilds).find(({ archived }) => !archived))
  const id = guild?.id ?? null
  return {
    guild: id,
    name: guild?.name ?? state.settings.name,
    arms: crestOf(state.crests, id) ?? armsSchema.parse({}),
  }
}
