<script setup lang="ts">
import { ref } from 'vue'
import { bankedDaysOf } from '@shared/campaign/time'
import { counted } from '@shared/core/words'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useCampaign } from '@/stores/campaign'
import { runLong } from '../time/run-long'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const held = bankedDaysOf(campaign.state, id)
const days = ref(held)
</script>

<template>
  <FormDialog
    title="Spend banked days"
    :description="`${campaign.nameOf(id)} has ${counted(held, 'day')} in the bank, and works their queue from the top. The date does not move.`"
    action="Spend"
    size="small"
    :submit="() => runLong({ type: 'bank.spend', character: id, days })"
  >
    <FormField label="Days" name="days" help="Days that no work needs stay in the bank. Helpers spend theirs too." wide>
      <NumberInput v-model="days" />
    </FormField>
  </FormDialog>
</template>
