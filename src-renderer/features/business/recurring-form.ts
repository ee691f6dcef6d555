import { computed, reactive, watch } from 'vue'
import { chargeTermsOf, lifestylesIn, periodsAfter, type RecurringTerms } from '@shared/campaign/business'
import { CHARGE_KINDS, type ChargeKind } from '@shared/campaign/records'
import { OUTSIDE } from '@shared/rules/model/world'
import { membersOf } from '@shared/rules/registry'
import { useEdit } from '@/composables/edit'
import { useCampaign } from '@/stores/campaign'
import { firstGuild } from './defaults'

type Form = Omit<RecurringTerms, 'from' | 'to' | 'firstOn'> & { from: string[]; to: string[]; firstOn: number | null }

/** Who usually pays whom, and how often. */
function usualFor(kind: ChargeKind): Pick<Form, 'from' | 'to' | 'every'> {
  const guild = [firstGuild() ?? []].flat()
  const [from, to] = {
    dues: [[], guild],
    wages: [guild, []],
    rent: [guild, [OUTSIDE]],
    lifestyle: [[], [OUTSIDE]],
    other: [[OUTSIDE], []],
  }[kind]
  return {
    from: from!,
    to: to!,
    every: { count: 1, unit: kind === 'wages' || kind === 'lifestyle' ? 'weeks' : 'months' },
  }
}

export function useRecurringForm(id?: string) {
  const campaign = useCampaign()
  const existing = campaign.state.recurring[id ?? '']
  const lifestyles = lifestylesIn(campaign.state)
  const form = reactive<Form>(
    existing
      ? {
          ...chargeTermsOf(existing),
          from: [existing.from],
          to: [existing.to],
        }
      : {
          name: '',
          kind: 'dues',
          stranger: '',
          cp: NaN,
          lifestyle: null,
          workshop: null,
          firstOn: null,
          lastOn: null,
          ...usualFor('dues'),
        },
  )
  if (!existing)
    watch(
      () => form.kind,
      (kind) => Object.assign(form, usualFor(kind)),
    )

  const lifestyle = computed(() =>
    form.kind === 'lifestyle' ? lifestyles.find(({ key }) => key === form.lifestyle) : undefined,
  )
  const usualName = computed(() =>
    lifestyle.value ? `${lifestyle.value.name} lifestyle` : form.kind === 'other' ? '' : CHARGE_KINDS[form.kind],
  )
  const usualFirst = computed(() =>
    form.every.count > 0 && form.every.count <= 1000
      ? periodsAfter(campaign.calendar, campaign.today, form.every)
      : campaign.today,
  )

  /** For one side of a new charge: the members of the guild that is alone on the other. */
  function membersFor(side: 'from' | 'to'): string[] {
    const [other = '', ...more] = form[side === 'from' ? 'to' : 'from']
    const guild = !existing && more.length === 0 && campaign.state.guilds[other]
    return guild ? membersOf(campaign.state, guild).map((member) => member.id) : []
  }

  const submit = useEdit(() => {
    const terms = {
      ...form,
      name: form.name.trim() || usualName.value,
      cp: lifestyle.value?.dailyCp ?? form.cp,
      firstOn: form.firstOn ?? usualFirst.value,
    }
    return existing
      ? { type: 'recurring.edit', ...terms, id: existing.id, from: form.from[0]!, to: form.to[0]! }
      : { type: 'recurring.add', ...terms }
  })

  return { form, existing, lifestyles, lifestyle, usualName, usualFirst, membersFor, submit }
}
