import { calendarIn, today } from '../campaign/records'
import type { OpenedFile } from '../host'
import { FORMAT_VERSION } from '../migrations'
import { balanceOf, type Id } from '../rules/model/world'
import { readCampaignFile } from './campaign-file'

/** Checks a campaign file to its end, and says what it holds. It throws `Refused`. */
export async function summariseCampaignFile(file: Pick<OpenedFile, 'chunks'>) {
  let facts = 0
  const state = await readCampaignFile(file.chunks(), (part) => void (facts += part.facts.length))
  const calendar = calendarIn(state)
  const purse = (id: Id) => balanceOf(state, id)
  return {
    campaign: {
      name: state.settings.name,
      format: FORMAT_VERSION,
      systems: state.settings.systems,
      commits: state.head.seq,
      facts,
    },
    calendar: {
      daysInCommonYear: calendar.spec.months.reduce((sum, { days }) => sum + days, 0),
      today: calendar.format(today(state)),
    },
    characters: Object.values(state.characters).map(({ id, name, level }) => ({ name, level, purseCp: purse(id) })),
    guilds: Object.values(state.guilds).map(({ id, name }) => ({ name, treasuryCp: purse(id) })),
    projects: Object.values(state.projects).map(({ title, crafter }) => ({
      title,
      crafter: state.characters[crafter]?.name,
    })),
    items: Object.values(state.items).map(({ name, valueCp, quantity }) => ({ name, priceCp: valueCp, per: quantity })),
    skipped: [],
  }
}
