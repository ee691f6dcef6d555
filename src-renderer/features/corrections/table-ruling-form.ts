import { computed, reactive, watch, type Ref } from 'vue'
import { facesOf, outcomesOf, editableFiguresOf } from '@shared/campaign/corrections'
import type { Quote } from '@shared/campaign/projects'
import { overruledAction } from '@shared/campaign/table'
import { orRefused, unlessRefused } from '@shared/core/refused'
import { useCampaign } from '@/stores/campaign'
import { mayRule } from './open'

/** The GM's ruling on an action at the table, and the action's quote under it. */
export function useTableRuling(byRules: Readonly<Ref<Quote | null>>, activityId: () => string) {
  const campaign = useCampaign()
  const blank = () => ({ figures: {} as Record<string, number | null>, result: null as string | null })
  const form = reactive({ ...blank(), reason: '', shared: false })
  watch(activityId, () => Object.assign(form, blank()))

  const action = computed(() => {
    const quote = mayRule() ? byRules.value : null
    return quote?.prepared ? { ...quote.prepared, activity: quote.activity.id } : null
  })
  const settables = computed(() => (action.value ? editableFiguresOf(action.value, action.value.job) : []))
  const figures = computed(() =>
    Object.fromEntries(
      settables.value.flatMap(({ key }): [string, number][] => {
        const value = form.figures[key] ?? null
        return value === null ? [] : [[key, value]]
      }),
    ),
  )

  // A figure that cannot be taken is pointed out when the form is sent.
  const quoted = computed(() => {
    const [quote, plain] = [byRules.value, action.value]
    if (!quote || !plain || Object.values(figures.value).some(Number.isNaN)) return quote
    const prepared = unlessRefused(orRefused(() => overruledAction(campaign.state, plain, figures.value)))
    return prepared ? { ...quote, prepared } : quote
  })

  const results = computed(() => {
    const quote = action.value && quoted.value
    const all = quote?.prepared ? outcomesOf({ ...quote.prepared, activity: quote.activity }) : []
    return all.length > 1 ? all.map((outcome) => ({ text: campaign.words(outcome.text), faces: facesOf(outcome) })) : []
  })
  const faces = computed(() => results.value.find(({ text }) => text === form.result)?.faces ?? null)
  const stands = computed(() => faces.value !== null || Object.keys(figures.value).length > 0)

  function input() {
    const { reason, shared } = form
    return stands.value ? { ruling: { figures: figures.value, faces: faces.value, reason, shared } } : {}
  }

  return { form, settables, results, stands, quoted, input }
}

export type TableRulingForm = ReturnType<typeof useTableRuling>
