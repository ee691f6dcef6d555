import { playOpenTable } from './open-table'
import { playParty } from './party'
import { playSmithsGuild } from './smiths-guild'

/** Each sample's script, by its file in resources/. */
export const SAMPLE_SCRIPTS = {
  'sample.guildwright': playOpenTable,
  'sample-becmi.guildwright': playSmithsGuild,
  'sample-pf1.guildwright': playParty,
}
