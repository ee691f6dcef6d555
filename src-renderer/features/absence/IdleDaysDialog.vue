<script setup lang="ts">
import { lowerFirst } from 'es-toolkit'
import { reactive } from 'vue'
import { fallbackOf, idleDaysText } from '@shared/campaign/time'
import { Refused } from '@shared/core/refused'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useCampaign } from '@/stores/campaign'
import { openStandingOrder } from '../standing/open'

/** With no character, it is the choice of the whole campaign. */
const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const USUAL_CAP = 30
const cap = (id ? campaign.state.characters[id]! : campaign.state.settings).banksUpTo
const fallback = fallbackOf(campaign.state, id)
const ownJob = !id || fallback?.crafters.includes(id) ? fallback : undefined
const form = reactive({
  use: ownJob ? 'job' : cap ? 'bank' : id && cap === undefined ? 'campaign' : 'pass',
  cap: (cap || USUAL_CAP) as number | null,
})

const USES = [
  ...(id
    ? [
        {
          value: 'campaign',
          label: 'As in the campaign',
          description: `There, ${lowerFirst(idleDaysText(campaign.state))}.`,
        },
      ]
    : []),
  { value: 'pass', label: 'They go unused', description: 'Reports say how many there were.' },
  { value: 'bank', label: 'They are banked', description: 'They can be spent on work later.' },
  {
    value: 'job',
    label: 'They go to a job',
    description: ownJob?.name ?? 'A standing order fills them, such as paid work.',
  },
]

async function submit() {
  if (form.use === 'job') {
    const given = { kind: 'practise' as const, account: null, crafters: id ? [id] : [], everyone: !id }
    return void openStandingOrder(ownJob ? { id: ownJob.id } : { given })
  }
  if (form.use === 'bank' && !form.cap) throw new Refused('Enter 1 or more.', 'cap')
  return campaign.run({
    type: 'idleDays.set',
    character: id,
    cap: form.use === 'bank' ? form.cap : form.use === 'pass' ? 0 : null,
  })
}
</script>

<template>
  <FormDialog
    :title="id ? `Idle days of ${campaign.nameOf(id)}` : 'Idle days'"
    description="What becomes of whole days on which a character is free and does no work."
    :action="form.use === 'job' ? 'Choose the job' : 'Save'"
    size="small"
    :submit
  >
    <URadioGroup v-model="form.use" :items="USES" class="col-span-full" />
    <FormField
      v-if="form.use === 'bank'"
      label="Maximum banked days"
      name="cap"
      help="Further idle days go unused."
      wide
      ><NumberInput v-model="form.cap"
    /></FormField>
  </FormDialog>
</template>
