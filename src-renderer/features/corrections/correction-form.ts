import { refDebounced } from '@vueuse/core'
import { attempt as tried } from 'es-toolkit'
import { computed, reactive, watch } from 'vue'
import {
  bonusOf,
  diceOf,
  pricesOf,
  editableFiguresOf,
  type Fix,
  type Part,
  type Unit,
} from '@shared/campaign/corrections'
import { ofKind } from '@shared/campaign/ledger'
import { hasBegun } from '@shared/campaign/records'
import { dayOf } from '@shared/core/calendar'
import { messageOf } from '@/composables/notices'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import type { CorrectedWork } from './corrected-work'

/** One thing about a project that may have been wrong. */
interface Correctable {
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

export function useCorrectionForm(work: CorrectedWork, from?: Entry) {
  const campaign = useCampaign()

  const correctables = computed((): Correctable[] => {
    const begun = work.value?.project
    if (!work.value || !begun || !hasBegun(begun)) return []
    const { attempts, dice } = work.value
    const rolls = attempts.flatMap(({ key, fact }, attempt) =>
      diceOf(begun, dice, attempt).map(({ label, sides, die, oneOff = 0 }, place): Correctable => ({
        value: `roll ${attempt} ${place}`,
        label: `${fact.kind === 'action' ? '' : `Attempt ${attempt + 1}, ${campaign.calendar.format(dayOf(fact.at))}: `}${label}, d${sides} ${die}`,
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
    ): Correctable => ({
      value: `${of} ${key}`,
      label,
      unit,
      was,
      fix: (value) => ({ of, key, value }),
    })
    const bonus = bonusOf(begun)
    const bonuses: Correctable[] =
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
      ...editableFiguresOf(begun, begun.job).map((figure) => keyed('figure', figure, figure.unit)),
      ...rolls,
    ]
  })

  const form = reactive({ what: '', value: NaN, oneOff: 0, waived: [] as Part[], reason: '', shared: false })
  const chosen = computed(() => correctables.value.find(({ value }) => value === form.what))
  watch(correctables, (all) => {
    const aboutMoney = from && !ofKind('attempt', 'action')(from.fact) && all.find(({ unit }) => unit === 'money')
    // From a project's page it starts at the latest check, and not at a later die such as the chance of a complication.
    const key = from ? from.key : all.at(-1)?.line
    const ofLine = all.filter(({ line }) => key && line === key)
    // Helpers roll first, so the last die of the first sort is the crafter's own.
    const check = ofLine.findLast(({ sides }) => sides === ofLine[0]!.sides)
    form.what ||= (check ?? (aboutMoney || all.at(-1)))?.value ?? ''
  })
  watch(
    () => form.what,
    () => Object.assign(form, { value: chosen.value?.was ?? NaN, oneOff: chosen.value?.oneOff ?? 0 }),
    { flush: 'sync' },
  )

  const correction = computed(() => {
    if (!chosen.value) return null
    const fix = chosen.value.fix(form.value, form.oneOff)
    return { fix, waived: [...form.waived], corrects: chosen.value.line ?? from?.key }
  })
  const changed = computed(
    () => chosen.value && (form.value !== chosen.value.was || form.oneOff !== (chosen.value.oneOff ?? 0)),
  )
  const asked = refDebounced(
    computed(() => (changed.value && !Number.isNaN(form.value + form.oneOff) ? correction.value : null)),
    TYPING_MS,
  )
  const proposed = computed(() => {
    const [refused, proposal] = tried(() => asked.value && work.value?.propose(asked.value))
    return { proposal, problem: refused ? messageOf(refused) : null }
  })

  const submit = () => work.value!.enter(correction.value!, { reason: form.reason, shared: form.shared })
  return { correctables, chosen, form, proposed, submit }
}
