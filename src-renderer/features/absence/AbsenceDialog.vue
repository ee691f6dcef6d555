<script setup lang="ts">
import { computed, reactive } from 'vue'
import { counted } from '@shared/core/words'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import DateInput from '@/components/inputs/DateInput.vue'
import { useCampaign } from '@/stores/campaign'
import PartyField from './PartyField.vue'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const form = reactive({ characters: id ? [id] : [], from: campaign.today, to: null as number | null })
const length = computed(() =>
  form.to !== null && form.to >= form.from
    ? `${counted(form.to - form.from + 1, 'day')} away.`
    : 'A date, or a length of time such as 10 days.',
)
</script>

<template>
  <FormDialog
    title="Mark as away"
    description="Their work waits for them. Their stations and helpers are free for others."
    action="Mark as away"
    :submit="() => campaign.run({ type: 'absence.mark', ...form })"
  >
    <PartyField v-model="form.characters" />
    <FormField label="First day away" name="from"><DateInput v-model="form.from" /></FormField>
    <FormField label="Last day away" name="to" :help="length"
      ><DateInput v-model="form.to" month-end blank="Until further notice" :span-from="form.from - 1"
    /></FormField>
  </FormDialog>
</template>
