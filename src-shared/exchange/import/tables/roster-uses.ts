import { systemsOf, type CampaignState } from '../../../campaign/records'
import { fieldsOf } from '../../../rules/model/fields'
import { sheetsOn } from '../../../rules/registry'
import { crafterSheet } from '../../../rules/systems/guild/sheets'

const [CRAFT_ROW] = fieldsOf(crafterSheet.schema).flatMap((field) => (field.control === 'list' ? field.shape : []))

/** What a guild craft has besides its name and rank, which have columns of their own. */
export const CRAFT_DETAILS = CRAFT_ROW!.omit({ name: true, rank: true })

/** What the campaign's rule systems have a use for, of all that a roster can say of a crafter. */
export function rosterUsesIn(state: CampaignState) {
  const sheets = sheetsOn('characters', systemsOf(state)).map(({ sheet }) => sheet.key)
  const has = (...keys: string[]) => keys.some((key) => sheets.includes(key))
  return {
    sheets,
    guilds: has(crafterSheet.key),
    proficiency: has('pf2'),
    /** A craft is a bonus to a check. */
    checks: has('d20', 'pf2'),
    bonuses: has('d20', 'pf2', 'custom'),
    tools: has('d20', 'fifth'),
  }
}
export type RosterUses = ReturnType<typeof rosterUsesIn>
