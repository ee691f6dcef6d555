import { omit } from 'es-toolkit'
import { MemoryLedger } from '../../campaign'
import { calendarOf } from '../../core/calendar'
import { Refused } from '../../core/refused'
import type { OpenedFile } from '../../host'
import { SYSTEMS } from '../../rules/systems'
import { summariseCampaignFile } from '../campaign-summary'
import type { Found, Reading } from './reading'
import { isCampaignFile, openSource, readSource } from './source'

/** A file is read as a new campaign with every rule system would read it. */
function blankCampaign() {
  const ledger = new MemoryLedger()
  const systems = SYSTEMS.map(({ id }) => id)
  ledger.run({ type: 'campaign.create', name: 'Blank', systems, seed: 'blank', start: { year: 1, month: 0, day: 1 } })
  return ledger.state
}

const listOf = <T extends object>(found: Found<T>[]) =>
  found.map(({ value, notes }) => ({ ...value, ...(notes.length > 0 && { remarks: notes }) }))

function calendarSummary({ value: { spec }, notes }: Reading['calendars'][number]) {
  const calendar = calendarOf(spec)
  return {
    daysInCommonYear: spec.months.reduce((sum, { days }) => sum + days, 0),
    today: calendarOf({ ...spec, eras: spec.eras.filter(({ restartsCount }) => restartsCount) }).format(0),
    weekday: spec.weekdays[calendar.weekdayOf(0) ?? -1]?.name ?? null,
    ...omit(spec, ['start', 'startWeekday']),
    ...(notes.length > 0 && { remarks: notes }),
  }
}

/** What importing a file would bring in, as plain data. It throws `Refused`. */
export async function summariseFile(file: OpenedFile) {
  if (await isCampaignFile(file)) return summariseCampaignFile(file)
  const state = blankCampaign()
  const reading = readSource(await openSource(file, state), state)
  const { items, characters, projects, calendars, codices, houseRules, skipped } = reading
  const { activities, facilities, markets } = reading
  if (
    [items, characters, projects, calendars, codices, houseRules, activities, facilities, markets].every(
      ({ length }) => length === 0,
    )
  ) {
    const [first] = skipped
    throw new Refused(`It holds nothing to import.${first ? ` Row ${first.row}: ${first.reason}` : ''}`)
  }
  return {
    format: reading.format,
    items: listOf(items).map((item) => omit(item, ['guessed'])),
    characters: listOf(characters).map((character) => omit(character, ['isWholeSheet'])),
    ...(projects.length > 0 && { projects: listOf(projects) }),
    ...(calendars[0] && { calendar: calendarSummary(calendars[0]) }),
    ...(codices[0] && { codex: codices[0].value }),
    ...(houseRules.length > 0 && { houseRules: listOf(houseRules) }),
    ...(activities.length > 0 && { activities: listOf(activities) }),
    ...(facilities.length > 0 && { facilities: listOf(facilities) }),
    ...(markets.length > 0 && { markets: listOf(markets) }),
    skipped,
  }
}
