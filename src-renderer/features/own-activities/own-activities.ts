import { computed } from 'vue'
import { ownRulesIn } from '@shared/campaign/downtime'
import { withChanges } from '@shared/core/merge'
import { Refused } from '@shared/core/refused'
import { validated } from '@shared/core/validate'
import { custom, type Definition } from '@shared/rules/systems/custom'
import { rowKey } from '@shared/rules/model/fields'
import { useCampaign } from '@/stores/campaign'

export function useOwnActivities() {
  const campaign = useCampaign()
  const rules = computed(() => ownRulesIn(campaign.state))
  const all = computed(() => rules.value.activities)
  const store = (activities: Definition[]) =>
    campaign.run({ type: 'campaign.setHouseRules', system: custom.id, rules: { ...rules.value, activities } })
  const without = (definition: Definition) => all.value.filter((other) => rowKey(other) !== rowKey(definition))

  /** A refusal names its field as `rules.activities.0`, wherever the activity stands in the list. */
  async function save(edited: Definition, opened: Partial<Definition>) {
    const place = all.value.findIndex((other) => rowKey(other) === rowKey(edited))
    const definition = withChanges(all.value[place] ?? opened, opened, edited) as Definition
    const taken = without(definition).some(({ name }) => name.toLowerCase() === definition.name?.trim().toLowerCase())
    if (taken) throw new Refused('Another activity has that name.', 'rules.activities.0.name')
    const valid = validated(custom.rules, { activities: [definition] }, 'rules').activities[0]!
    custom.checkNewRules?.({ ...rules.value, activities: [valid] }, campaign.state.settings.coins)
    return store(place < 0 ? [...all.value, valid] : all.value.with(place, valid))
  }

  return {
    all,
    rules,
    save,
    remove: (definition: Definition) => store(without(definition)),
  }
}
