<script setup lang="ts">
import { valuePhrase } from '@shared/campaign/corrections'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'
import { useCorrectedAction, useCorrectedProject } from './corrected-work'
import { useCorrectionForm } from './correction-form'
import FigureInput from './FigureInput.vue'
import ProposedDifference from './ProposedDifference.vue'
import ReasonFields from './ReasonFields.vue'

/** With no project's `id`, it corrects the action at the table that `from` records. */
const { id, from } = defineProps<{ id?: string; from?: Entry }>()
const campaign = useCampaign()
const work = id ? useCorrectedProject(id) : useCorrectedAction(from!)
const { correctables, chosen, form, proposed, submit } = useCorrectionForm(work, from)

useGuideTopic('guide/rulings#correct-a-roll-a-bonus-or-a-price')
</script>

<template>
  <FormDialog
    v-if="work"
    :title="`Correct ${work.project?.title ?? 'a project'}`"
    description="It is recalculated with its recorded dice. Only the difference is entered, and later play stands."
    action="Enter the correction"
    size="large"
    :submit
  >
    <p v-if="!chosen" class="col-span-full text-muted">It has no roll or figure to correct.</p>
    <template v-else>
      <FormField label="What was wrong" wide>
        <ChoiceInput v-model="form.what" :options="correctables.map(({ value, label }) => ({ value, label }))" />
      </FormField>
      <FormField
        :key="form.what"
        label="It should have been"
        name="fix.value"
        :help="`It is recorded as ${campaign.words(valuePhrase(chosen.unit, chosen.was))}.`"
      >
        <FigureInput v-model="form.value" :unit="chosen.unit" autofocus />
      </FormField>
      <FormField v-if="chosen.oneOff !== undefined" label="One-off modifier" name="fix.oneOff"
        ><NumberInput v-model="form.oneOff"
      /></FormField>
      <ReasonFields v-model:reason="form.reason" v-model:shared="form.shared" name="reason" />
      <section aria-label="The difference" aria-live="polite" class="card col-span-full min-h-24 bg-muted p-4">
        <ProposedDifference v-if="proposed.proposal" v-model="form.waived" :proposal="proposed.proposal" />
        <p v-else class="text-muted">
          {{ proposed.problem ?? 'Type the right value to see the difference that it makes.' }}
        </p>
      </section>
    </template>
  </FormDialog>
</template>
