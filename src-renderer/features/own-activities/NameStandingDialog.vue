<script setup lang="ts">
import { reactive } from 'vue'
import type { HeldStanding } from '@shared/campaign/downtime'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import { useCampaign } from '@/stores/campaign'

const { character, held } = defineProps<{ character: string; held: HeldStanding }>()
const campaign = useCampaign()
const opened = held.secret?.note ?? ''
const form = reactive({ to: held.name ?? '', note: opened })
const submit = () =>
  campaign.run({
    type: 'standing.name',
    character,
    thing: held.thing,
    name: held.name,
    to: form.to,
    ...(form.note !== opened && { secret: { note: form.note } }),
  })
</script>

<template>
  <FormDialog
    :title="held.name ? `Edit ${held.label}` : `Name the ${held.called.toLowerCase()}`"
    :description="!held.name && held.count > 1 ? `This names one of the ${held.count}.` : undefined"
    :submit
  >
    <FormField label="Name" name="to" help="Who it is, or who owes it." wide>
      <UInput v-model="form.to" autofocus />
    </FormField>
    <FormField v-if="!campaign.playersWatching" label="Private note" name="secret" help="For the GM only." wide>
      <UTextarea v-model="form.note" :rows="2" autoresize />
    </FormField>
  </FormDialog>
</template>
