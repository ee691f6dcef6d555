<script setup lang="ts">
import { reactive } from 'vue'
import type { Occasion } from '@shared/campaign/settings'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import DateInput from '@/components/inputs/DateInput.vue'
import { useEdit } from '@/composables/edit'
import { useCampaign } from '@/stores/campaign'

const { editing } = defineProps<{ editing?: Occasion }>()
const campaign = useCampaign()
const form = reactive({
  name: editing?.name ?? '',
  day: editing?.on ?? campaign.today,
  yearly: editing?.year === null,
  rest: editing?.rest ?? false,
  withDeadlines: true,
})
const submit = useEdit(() => ({ type: 'namedDate.save', index: editing?.index, ...form }))
</script>

<template>
  <FormDialog
    :title="editing ? `Edit ${editing.name}` : 'Name a date'"
    description="Type its name wherever a date is asked for. Players can see it."
    :submit
  >
    <FormField label="Name" name="name"><UInput v-model="form.name" /></FormField>
    <FormField label="Date" name="day"><DateInput v-model="form.day" /></FormField>
    <UCheckbox v-model="form.yearly" label="Every year" />
    <UCheckbox v-model="form.rest" label="Nobody works on it" />
    <UCheckbox
      v-if="editing && form.day !== editing.on"
      v-model="form.withDeadlines"
      label="Move the deadlines that fall on it too"
      class="col-span-full"
    />
  </FormDialog>
</template>
