import { refDebounced } from '@vueuse/core'
import { attempt as tried } from 'es-toolkit'
import { computed, reactive, watch } from 'vue'
import {
  bonusOf,
  diceOf,
  pricesOf,
  propose,
  settablesOf,
  type Fix,
  type Part,
  type Unit,
} from '@shared/campaign/corrections'
import { hasBegun } from '@shared/campaign/records'
import { dayOf } from '@shared/core/calendar'
import { messageOf } from '@/composables/notices'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { useProjectHistory } from './history'

/** One thing about a project that may have been wrong. */
interface Suspect {
  value: string
  label: string
  unit: Unit
  was: number
  /** For a die, its sides and its one-off modifier. */
  sides?: number
  oneOff?: number
  /** The key of its line in the ledger. */
  line?: string
  fix(value: number, oneOff: number): Fix
}

const TYPING_MS = 150

export function useCorrectionForm(id: string, from?: Entry) {
  const campaign = useCampaign()
  const past = useProjectHistory(id)
  const project = computed(() => campaign.state.projects[id] ?? past.value?.history.closed)

  const suspects = computed((): Suspect[] => {
    const begun = project.value
    if (!past.value || !begun || !hasBegun(begun)) return []
    const { attempts, history } = past.value
    const rolls = attempts.flatMap(({ key, fact }, attempt) =>
      diceOf(begun, history.dice, attempt).map(({ label, sides, die, oneOff = 0 }, place): Suspect => ({
        value: `roll ${attempt} ${place}`,
        label: `Attempt ${attempt + 1}, ${campaign.calendar.format(dayOf(fact.at))}: ${label}, d${sides} ${die}`,
        unit: 'number',
        was: die,
        oneOff,
        line: key,
        sides,
        fix: (value, modifier) => ({ of: 'roll', attempt, place, value, oneOff: modifier }),
      })),
    )
    const keyed = (
      of: 'price' | 'figure',
      { key, label, value: was }: { key: string; label: string; value: number },
      unit: Unit,
    ): Suspect => ({
      value: `${of} ${key}`,
      label,
      unit,
      was,
      fix: (value) => ({ of, key, value }),
    })
    const bonus = bonusOf(begun)
    const bonuses: Suspect[] =
      bonus === null
        ? []
        : [
            {
              value: 'bonus',
              label: 'The bonus to the check',
              unit: 'number',
              was: bonus,
              fix: (value) => ({ of: 'bonus', value }),
            },
          ]
    return [
      ...bonuses,
      ...pricesOf(begun).map((price) => keyed('price', price, 'money')),
      ...settablesOf(begun, begun.job).map((figure) => keyed('figure', figure, figure.unit)),
      ...rolls,
    ]
  })

  const form = reactive({ what: '', value: NaN, oneOff: 0, waived: [] as Part[], reason: '' })
  const suspect = computed(() => suspects.value.find(({ value }) => value === form.what))
  watch(suspects, (all) => {
    const aboutMoney = from && from.fact.kind !== 'attempt' && all.find(({ unit }) => unit === 'money')
    const ofLine = all.filter(({ line }) => from && line === from.key)
    // Helpers roll first, so the last die of the first sort is the crafter's own.
    const check = ofLine.findLast(({ sides }) => sides === ofLine[0]!.sides)
    form.what ||= (check ?? (aboutMoney || all.at(-1)))?.value ?? ''
  })
  watch(
    () => form.what,
    () => Object.assign(form, { value: suspect.value?.was ?? NaN, oneOff: suspect.value?.oneOff ?? 0 }),
    { flush: 'sync' },
  )

  const correction = computed(() => {
    if (!past.value || !suspect.value) return null
    const fix = suspect.value.fix(form.value, form.oneOff)
    return { id, history: past.value.history, fix, waived: [...form.waived], corrects: suspect.value.line ?? from?.key }
  })
  const changed = computed(
    () => suspect.value && (form.value !== suspect.value.was || form.oneOff !== (suspect.value.oneOff ?? 0)),
  )
  const asked = refDebounced(
    computed(() => (changed.value && !Number.isNaN(form.value + form.oneOff) ? correction.value : null)),
    TYPING_MS,
  )
  const proposed = computed(() => {
    const [refused, proposal] = tried(() => asked.value && propose(campaign.state, asked.value))
    return { proposal, problem: refused ? messageOf(refused) : null }
  })

  const submit = () => campaign.run({ type: 'project.correct', ...correction.value!, reason: form.reason })
  return { project, loaded: computed(() => past.value !== null), suspects, suspect, form, proposed, submit }
}
