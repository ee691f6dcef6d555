<script setup lang="ts">
import { compact, upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import type { Plan } from '@shared/campaign/records'
import type { Activity } from '@shared/rules/model/activity'
import FormField from '@/components/form/FormField.vue'
import MoreFields from '@/components/form/MoreFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import DateInput from '@/components/inputs/DateInput.vue'
import { accountOptions, workshopOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { someNames } from '../hall/crafter-rows'
import PayersInput from '../money/PayersInput.vue'

/** Who pays for a project, whom it is for, where and by when: folded, with the answers in one line. */
const { plan, activity } = defineProps<{ plan: Plan; activity: Activity | null }>()
const emit = defineEmits<{ change: [fields: Partial<Plan>] }>()
const campaign = useCampaign()

const bound = <Key extends keyof Plan>(key: Key) =>
  computed({ get: () => plan[key], set: (value) => emit('change', { [key]: value }) })
const [payers, recipient, workshop, deadline] = [
  bound('payers'),
  bound('recipient'),
  bound('workshop'),
  bound('deadline'),
]

const workshops = computed(() => (activity?.needsWorkshop ? [] : workshopOptions()))
const summary = computed(() =>
  upperFirst(
    compact([
      campaign.usesCoin && `paid by ${someNames(plan.payers.map(({ account }) => account))}`,
      `for ${campaign.nameOf(plan.recipient)}`,
      plan.workshop && `at ${campaign.nameOf(plan.workshop)}`,
      Number.isInteger(plan.deadline) && `due ${campaign.calendar.format(plan.deadline!)}`,
    ]).join(', '),
  ),
)
</script>

<template>
  <MoreFields label="Who, where and when" :summary :names="['payers', 'recipient', 'workshop', 'deadline']">
    <PayersInput v-if="campaign.usesCoin" v-model="payers" one-at-first />
    <FormField :label="activity?.purpose === 'make' ? 'Made for' : 'For'" name="recipient"
      ><ChoiceInput v-model="recipient" :options="accountOptions('Someone else (not tracked)')"
    /></FormField>
    <FormField v-if="workshops.length > 0" label="Workshop" name="workshop"
      ><ChoiceInput v-model="workshop" :options="workshops" blank="None"
    /></FormField>
    <FormField
      label="Deadline"
      name="deadline"
      :help="campaign.calendar.spec.namedDates?.length ? 'A date, or the name of one.' : undefined"
      ><DateInput v-model="deadline" month-end blank="None"
    /></FormField>
  </MoreFields>
</template>
