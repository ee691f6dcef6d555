import { computed, reactive, watch } from 'vue'
import { fitsOrderOf } from '@shared/campaign/items'
import { quote } from '@shared/campaign/projects'
import { diceAskedFor, likeliestAction, possibleAtTable } from '@shared/campaign/table'
import { actingAlone } from '@shared/campaign/work'
import { orRefused, Refused, unlessRefused } from '@shared/core/refused'
import { itemWorkedOn, orderOnItem } from '@shared/rules/model/item-work'
import { activityById, rulesOf, systemOfActivity } from '@shared/rules/registry'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'
import { useTableRuling } from '../corrections/table-ruling-form'
import type { TableAction } from './open'

export type DieEntry = { die: number | null; oneOff: number | null }

/** The values of the action dialog, and all that follows from them. */
export function useActionForm(opening: TableAction) {
  const campaign = useCampaign()
  const first = opening.activity ?? possibleAtTable(campaign.state)[0]!.id
  const form = reactive({
    activity: first,
    ...likeliestAction(campaign.state, activityById(first), opening),
    entries: [] as DieEntry[],
  })
  const activity = computed(() => activityById(form.activity))

  watch(activity, (chosen, before) => {
    const item = campaign.state.items[itemWorkedOn(before, form) ?? '']
    const order = item && fitsOrderOf(chosen)(item) ? orderOnItem(chosen, item.id) : {}
    Object.assign(form, likeliestAction(campaign.state, chosen, { crafter: opening.crafter, order }), { entries: [] })
  })

  const plan = computed(() => ({
    ...actingAlone(form.crafter ?? ''),
    activity: form.activity,
    order: plain(form.order),
  }))

  // A field that is not filled in is pointed out when the form is sent.
  const byRules = computed(() => unlessRefused(orRefused(() => quote(campaign.state, plan.value))))
  const ruling = useTableRuling(byRules, () => form.activity)
  const { quoted } = ruling

  const typed = computed(() => form.entries.map(({ die, oneOff }) => ({ die, ...(oneOff && { oneOff }) })))
  const asked = computed(() =>
    quoted.value?.prepared ? diceAskedFor(activity.value, quoted.value.prepared, typed.value) : [],
  )

  function submit() {
    if (!form.crafter) throw new Refused('Choose a character.', 'crafter')
    const dice = asked.value.map(({ label, sides }, index) => ({ label, sides, die: null, ...typed.value[index] }))
    return campaign.run({ type: 'table.act', ...plan.value, dice, ...ruling.input() })
  }

  const rules = computed(() => rulesOf(systemOfActivity(form.activity), campaign.state.settings))
  return { form, activity, rules, quoted, typed, asked, ruling, submit }
}
