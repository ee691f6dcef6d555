import { inOrder, nameOf, type CampaignState } from '@shared/campaign/records'
import { prepareFresh } from '@shared/campaign/work'
import type { Coin } from '@shared/core/money'
import { amountsInCoins } from '@shared/rules/model/book-coin'
import { prepareCase } from '@shared/exchange/cases/prepare-case'
import type { Refusal, Wait } from '@shared/rules/model/activity'
import type { Prepared } from '@shared/rules/model/prepare'
import { systemOfActivity } from '@shared/rules/registry'
import type { RuleSystem } from '@shared/rules/model/system'
import type { Fields } from '@shared/rules/model/world'

/** A job on which rules can be tried before they are saved. */
export interface Sample {
  title: string
  activity: string
  under(rules: Fields): Prepared | Wait | Refusal
}

export const caseSample = (title: string, activity: string, given: Fields, coins: readonly Coin[]): Sample => ({
  title,
  activity,
  under: (houseRules) => prepareCase({ activity, given, houseRules }, coins).prepared,
})

const MOST_PROJECTS = 20

/** The system's typical jobs, then the campaign's own projects, as if from their start. */
export const samplesOf = (state: CampaignState, system: RuleSystem): Sample[] => [
  ...Object.entries(system.cases).flatMap(([activity, { sample }]) =>
    sample
      ? caseSample(sample.title, activity, amountsInCoins(sample.given, state.settings.coins), state.settings.coins)
      : [],
  ),
  ...inOrder(state.projects)
    .filter(({ activity }) => systemOfActivity(activity) === system)
    .slice(0, MOST_PROJECTS)
    .map((project) => ({
      title: `${nameOf(state, project.crafter)}: ${project.title}`,
      activity: project.activity,
      under: (houseRules: Fields) => prepareFresh(state, { ...project, houseRules, state: undefined }),
    })),
]
