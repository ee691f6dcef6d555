<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import {
  currentJob,
  facesOf,
  outcomesOf,
  editableFiguresOf,
  valuePhrase,
  type Outcome,
} from '@shared/campaign/corrections'
import { chanceText } from '@shared/campaign/forecast'
import { formatWork } from '@shared/core/work-time'
import { activityById } from '@shared/rules/registry'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useCampaign } from '@/stores/campaign'
import FigureInput from './FigureInput.vue'
import ReasonFields from './ReasonFields.vue'

const RESULT = '(result)'

const props = defineProps<{ id: string }>()
const campaign = useCampaign()
const project = campaign.state.projects[props.id]!
const work = currentJob(campaign.state, project)
const figures = 'job' in work ? editableFiguresOf(project, work.job) : []
const outcomes = 'job' in work ? outcomesOf({ activity: activityById(project.activity), ...work }) : []
const options = [
  ...figures.map(({ key, label }) => ({ value: key, label })),
  ...(outcomes.length > 1
    ? [{ value: RESULT, label: project.attempt ? 'The result of this attempt' : 'The result of the next attempt' }]
    : []),
]

const form = reactive({
  key: options[0]?.value ?? '',
  value: NaN,
  outcome: undefined as number | undefined,
  reason: '',
  shared: false,
})
const chosen = computed(() => figures.find(({ key }) => key === form.key))
watch(chosen, (figure) => (form.value = figure?.value ?? NaN), { immediate: true })

const detailOf = ({ chance, seconds, costCp }: Outcome) =>
  [
    chance !== null && `${chanceText(chance)} by the dice`,
    formatWork(seconds),
    costCp > 0 && `costs ${campaign.money(costCp)} more`,
  ]
    .filter(Boolean)
    .join(' · ')
const results = outcomes.map((outcome, value) => ({
  value,
  label: campaign.words(outcome.text),
  description: detailOf(outcome),
}))

function submit() {
  const { key, value, outcome, ...why } = form
  if (key !== RESULT) return campaign.run({ type: 'project.overrule', id: props.id, key, value, ...why })
  const faces = outcomes.map(facesOf)[outcome ?? -1]
  return campaign.run({ type: 'project.overruleResult', id: props.id, faces: faces!, ...why })
}
</script>

<template>
  <FormDialog
    :title="`Overrule ${project.title}`"
    description="It holds from now on. Attempts that have ended stand."
    action="Overrule"
    :submit
  >
    <p v-if="'why' in work" class="col-span-full text-muted">{{ campaign.words(work.why) }}</p>
    <template v-else>
      <FormField label="What to overrule" name="key"><ChoiceInput v-model="form.key" :options /></FormField>
      <FormField
        v-if="chosen"
        :key="chosen.key"
        label="Your ruling"
        name="value"
        :help="`It is now ${campaign.words(valuePhrase(chosen.unit, chosen.value))}.`"
      >
        <FigureInput v-model="form.value" :unit="chosen.unit" />
      </FormField>
      <FormField v-else name="faces" wide>
        <URadioGroup
          v-model="form.outcome"
          :items="results"
          legend="How it ends"
          class="max-h-72 overflow-y-auto p-0.5"
        />
      </FormField>
      <ReasonFields v-model:reason="form.reason" v-model:shared="form.shared" name="reason" />
    </template>
  </FormDialog>
</template>
