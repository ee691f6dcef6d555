import { computed } from 'vue'
import { rulesOf } from '@shared/rules/registry'
import type { RuleSystem } from '@shared/rules/model/system'
import { useDraft } from '@/composables/draft'
import { useCampaign } from '@/stores/campaign'
import { rulesInCoins } from '@shared/rules/model/book-coin'

/** A system's house rules as they are being edited. */
export function useRuleDraft(system: RuleSystem) {
  const campaign = useCampaign()
  const draft = useDraft(`house rules ${system.id}`, () => rulesOf(system, campaign.state.settings))
  return {
    ...draft,
    book: rulesInCoins(system, campaign.state.settings.coins),
    checked: computed(() => system.rules.safeParse(draft.values.value)),
    save: () => draft.save((rules) => ({ type: 'campaign.setHouseRules', system: system.id, rules })),
  }
}
