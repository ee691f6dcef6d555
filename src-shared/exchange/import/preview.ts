import type { CampaignState } from '../../campaign/records'
import type { Reading } from './reading'
import { allAtOnce, type Steps } from './steps'
import { batchOf, Trial, type Preview, type PreviewChoices } from './trial'
import { tryCalendars } from './trials/calendars'
import { tryCharacters } from './trials/characters'
import { tryDowntime } from './trials/downtime'
import { tryItems } from './trials/items'
import { tryProjects } from './trials/projects'
import { tryCodices, tryHouseRules } from './trials/shared'

/** What a reading would add to a campaign, update in it, or leave as it is. */
export function* previewSteps(reading: Reading, state: CampaignState, choices: PreviewChoices = {}): Steps<Preview> {
  const trial = new Trial(state, reading)
  for (const attempt of [tryHouseRules, tryDowntime, tryCalendars, tryItems, tryCharacters, tryCodices, tryProjects])
    yield* attempt(trial, choices)
  const { lines, skipped } = trial
  return { lines, skipped: skipped.sort((a, b) => a.row - b.row), batch: batchOf(lines.filter(({ ticked }) => ticked)) }
}

export const previewOf = (...given: Parameters<typeof previewSteps>) => allAtOnce(previewSteps(...given))
