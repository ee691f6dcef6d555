import { systemsOf, type CampaignState } from '../../../campaign/records'
import { sheetsOn } from '../../../rules/registry'

/** What the campaign's rule systems have a use for, of all that a roster can say of a crafter. */
export function rosterUsesIn(state: CampaignState) {
  const sheets = sheetsOn('characters', systemsOf(state)).map(({ sheet }) => sheet)
  const uses = sheets.flatMap(({ roster }) => roster ?? [])
  return {
    sheets: sheets.map(({ key }) => key),
    guilds: uses.find(({ crafts }) => crafts)?.crafts,
    proficiency: uses.find(({ proficiencies }) => proficiencies)?.proficiencies,
    /** A craft is a bonus to a check. */
    checks: uses.some(({ bonuses }) => bonuses === 'crafts'),
    bonuses: uses.some(({ bonuses }) => bonuses),
    tools: uses.some(({ tools }) => tools),
  }
}
export type RosterUses = ReturnType<typeof rosterUsesIn>
