import { computed } from 'vue'
import type { CampaignState } from '@shared/campaign/records'
import type { SystemView } from '@shared/rules/model/activity'
import type { Id, Workshop } from '@shared/rules/model/world'
import { craftsOf, guild, hardestSupported, supportsAny, type Rules } from '@shared/rules/systems/guild'
import { rulesOf, viewOf } from '@shared/rules/registry'
import { useCampaign } from '@/stores/campaign'

export const usesGuilds = (state: CampaignState) => state.settings.systems.includes(guild.id)

/** Whether a guild or a character has a use for a codex of their own. */
export function researches(state: CampaignState, id: Id) {
  const character = state.characters[id]
  return usesGuilds(state) && (!character || craftsOf(character).length > 0)
}

const rulesIn = (state: CampaignState) => rulesOf(guild, state.settings) as Rules

/** The research that a workshop is good for, in a few words. */
export function researchAt(state: CampaignState, workshop: Workshop): string {
  if (supportsAny(rulesIn(state), state, workshop)) return 'Leased, for any difficulty'
  const hardest = hardestSupported(rulesIn(state), workshop.valueCp)
  return hardest > 0 ? `Up to difficulty ${hardest}` : 'Too poor for any'
}

/** Guild craft as the open campaign plays it. */
export function useGuildRules() {
  const campaign = useCampaign()
  return {
    rules: computed(() => rulesIn(campaign.state)),
    view: computed(() => viewOf(guild, campaign.state, campaign.state.settings) as SystemView<Rules>),
  }
}
