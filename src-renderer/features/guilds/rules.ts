import { computed } from 'vue'
import type { CampaignState } from '@shared/campaign/records'
import { SP, type Cp } from '@shared/core/money'
import { guild } from '@shared/rules/systems/guild'
import type { Rules } from '@shared/rules/systems/guild/rules'
import { rulesOf } from '@shared/rules/registry'
import { useCampaign } from '@/stores/campaign'

export const usesGuilds = (state: CampaignState) => state.settings.systems.includes(guild.id)

/** Guild craft values workshops in silver. */
export const workshopCoin = (state: CampaignState) => (usesGuilds(state) ? SP : undefined)

/** Guild craft as the open campaign plays it. */
export function useGuildRules() {
  const campaign = useCampaign()
  return {
    rules: computed(() => rulesOf(guild, campaign.state.settings.houseRules) as Rules),
    silver: (cp: Cp) => campaign.money(cp, SP),
  }
}
