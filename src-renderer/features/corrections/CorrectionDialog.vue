<script setup lang="ts">
import { valuePhrase } from '@shared/campaign/corrections'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { useCorrectionForm } from './correction-form'
import FigureInput from './FigureInput.vue'
import ProposedDifference from './ProposedDifference.vue'

const { id, from } = defineProps<{ id: string; from?: Entry }>()
const campaign = useCampaign()
const { project, loaded, suspects, suspect, form, proposed, submit } = useCorrectionForm(id, from)
</script>

<template>
  <FormDialog
    v-if="loaded"
    :title="`Correct ${project?.title ?? 'a project'}`"
    description="The project is worked again with its recorded dice. Only the difference is entered, and later play stands."
    action="Enter the correction"
    size="large"
    :submit
  >
    <p v-if="!suspect" class="col-span-full text-muted">No work was done on it, so there is nothing to correct.</p>
    <template v-else>
      <FormField label="What was wrong" wide>
        <ChoiceInput v-model="form.what" :options="suspects.map(({ value, label }) => ({ value, label }))" />
      </FormField>
      <FormField
        :key="form.what"
        label="It should have been"
        name="fix.value"
        :help="`It is down as ${campaign.words(valuePhrase(suspect.unit, suspect.was))}.`"
      >
        <FigureInput v-model="form.value" :unit="suspect.unit" autofocus />
      </FormField>
      <FormField v-if="suspect.oneOff !== undefined" label="One-off modifier" name="fix.oneOff"
        ><NumberInput v-model="form.oneOff"
      /></FormField>
      <FormField label="Reason" name="reason"><UInput v-model="form.reason" /></FormField>
      <section aria-label="The difference" aria-live="polite" class="card col-span-full min-h-24 bg-muted p-4">
        <ProposedDifference v-if="proposed.proposal" v-model="form.waived" :proposal="proposed.proposal" />
        <p v-else class="text-muted">
          {{ proposed.problem ?? 'Type the right value to see the difference that it makes.' }}
        </p>
      </section>
    </template>
  </FormDialog>
</template>
