import { computed } from 'vue'
import { rulesOf } from '@shared/rules/registry'
import type { RuleSystem } from '@shared/rules/model/system'
import { useDraft } from '@/composables/draft'
import { useCampaign } from '@/stores/campaign'

/** A system's house rules as they are being edited. */
export function useRuleDraft(system: RuleSystem) {
  const campaign = useCampaign()
  const draft = useDraft(`house rules ${system.id}`, () => rulesOf(system, campaign.state.settings.houseRules))
  return {
    ...draft,
    book: rulesOf(system, {}),
    checked: computed(() => system.rules.safeParse(draft.values.value)),
    save: () => draft.save((rules) => ({ type: 'campaign.setHouseRules', system: system.id, rules })),
  }
}
