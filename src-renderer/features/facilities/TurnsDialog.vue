<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { strongholdAt } from '@shared/campaign/records'
import { eventTableSchema, type EventTable } from '@shared/rules/kits/facility/events'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'

const { workshop } = defineProps<{ workshop: string }>()
useGuideTopic('guide/facilities#turns-and-events')
const campaign = useCampaign()
const stored = strongholdAt(campaign.state, workshop)!
const turnDays = ref(stored.turnDays)
/** The players' view has none. */
const table = shallowRef(stored.secret)
const submit = useEdit(() => ({
  type: 'workshop.setTurns',
  id: workshop,
  turnDays: turnDays.value,
  ...(table.value && { secret: table.value }),
}))
</script>

<template>
  <FormDialog :title="`Turns and events at ${campaign.nameOf(workshop)}`" size="large" :submit>
    <FormField label="Days in a turn" name="turnDays" help="Upkeep and orders are counted in turns.">
      <NumberInput v-model="turnDays" />
    </FormField>
    <SchemaFields
      v-if="table && !campaign.playersWatching"
      :model-value="table"
      :schema="eventTableSchema"
      path="secret"
      @update:model-value="table = $event as EventTable"
    />
  </FormDialog>
</template>
