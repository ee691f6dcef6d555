import { isEqual } from 'es-toolkit'
import { computed, shallowReactive } from 'vue'
import { rulesOf } from '@shared/rules/registry'
import type { RuleSystem } from '@shared/rules/model/system'
import type { Fields } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'

// Edits that are not yet saved outlast a visit to another page.
const drafts = shallowReactive(new Map<string, { from: Fields; values: Fields }>())

/** A system's house rules as they are being edited. A change to the stored rules, such as an undo, starts it afresh. */
export function useRuleDraft(system: RuleSystem) {
  const campaign = useCampaign()
  const key = `${campaign.ledger!.id} ${system.id}`
  const saved = computed(() => rulesOf(system, campaign.state.settings.houseRules))
  const values = computed({
    get() {
      const draft = drafts.get(key)
      return draft && isEqual(draft.from, saved.value) ? draft.values : saved.value
    },
    set: (next) => void drafts.set(key, { from: saved.value, values: next }),
  })
  const discard = () => void drafts.delete(key)
  return {
    values,
    book: rulesOf(system, {}),
    checked: computed(() => system.rules.safeParse(values.value)),
    unsaved: computed(() => !isEqual(values.value, saved.value)),
    discard,
    async save() {
      const commit = await campaign.run({ type: 'campaign.setHouseRules', system: system.id, rules: values.value })
      discard()
      return commit
    },
  }
}
