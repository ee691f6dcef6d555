<script setup lang="ts">
import { reactive } from 'vue'
import type { HeldStanding } from '@shared/campaign/downtime'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useCampaign } from '@/stores/campaign'

const { character, held } = defineProps<{ character: string; held: HeldStanding }>()
const campaign = useCampaign()
const action = held.count < 0 ? 'Make up' : 'Spend'
const form = reactive({ count: 1, reason: '' })
const submit = () => campaign.run({ type: 'standing.spend', character, thing: held.thing, name: held.name, ...form })
</script>

<template>
  <FormDialog :title="`${action} ${held.label}`" :action :submit>
    <FormField label="What for" name="reason" help="Players see this." wide>
      <UInput v-model="form.reason" autofocus />
    </FormField>
    <FormField v-if="Math.abs(held.count) > 1" label="How many" name="count">
      <NumberInput v-model="form.count" />
    </FormField>
  </FormDialog>
</template>
