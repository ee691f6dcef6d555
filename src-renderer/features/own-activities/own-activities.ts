import { computed } from 'vue'
import { withChanges } from '@shared/core/merge'
import { Refused } from '@shared/core/refused'
import { validated } from '@shared/core/validate'
import { custom, EXAMPLES, type Definition } from '@shared/rules/systems/custom'
import { rowKey } from '@shared/rules/model/fields'
import { parsedOnce } from '@shared/rules/model/system'
import { useCampaign } from '@/stores/campaign'

export function useOwnActivities() {
  const campaign = useCampaign()
  const all = computed(() => parsedOnce(custom.rules, campaign.state.settings.houseRules[custom.id]).activities)
  const store = (activities: Definition[]) =>
    campaign.run({ type: 'campaign.setHouseRules', system: custom.id, rules: { activities } })
  const without = (definition: Definition) => all.value.filter((other) => rowKey(other) !== rowKey(definition))
  const missingExamples = computed(() =>
    EXAMPLES.filter(
      (example) =>
        !all.value.some(({ key, name }) => key === example.key || name.toLowerCase() === example.name.toLowerCase()),
    ),
  )

  /** A refusal names its field as `rules.activities.0`, wherever the activity stands in the list. */
  async function save(edited: Definition, opened: Partial<Definition>) {
    const place = all.value.findIndex((other) => rowKey(other) === rowKey(edited))
    const definition = withChanges(all.value[place] ?? opened, opened, edited) as Definition
    const taken = without(definition).some(({ name }) => name.toLowerCase() === definition.name?.trim().toLowerCase())
    if (taken) throw new Refused('Another activity has that name.', 'rules.activities.0.name')
    const valid = validated(custom.rules, { activities: [definition] }, 'rules').activities[0]!
    custom.checkNewRules?.({ activities: [valid] }, campaign.state.settings.coins)
    return store(place < 0 ? [...all.value, valid] : all.value.with(place, valid))
  }

  return {
    all,
    missingExamples,
    save,
    remove: (definition: Definition) => store(without(definition)),
    restoreExamples: () => store([...all.value, ...missingExamples.value]),
  }
}
