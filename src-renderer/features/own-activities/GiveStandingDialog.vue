<script setup lang="ts">
import { computed, reactive } from 'vue'
import { countedThingsIn } from '@shared/campaign/downtime'
import { findRow, rowKey } from '@shared/rules/model/fields'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useCampaign } from '@/stores/campaign'

const { character } = defineProps<{ character: string }>()
const campaign = useCampaign()
const things = countedThingsIn(campaign.state)
const options = things.map((thing) => ({ value: rowKey(thing), label: thing.name }))
const form = reactive({ thing: options[0]?.value ?? '', name: '', count: 1, reason: '' })
const isNamed = computed(() => findRow(things, form.thing)?.named)
const submit = () => campaign.run({ type: 'standing.give', character, ...form })
</script>

<template>
  <FormDialog title="Add a favour or standing" action="Add" :submit>
    <FormField label="What" name="thing"><ChoiceInput v-model="form.thing" :options /></FormField>
    <FormField label="How many" name="count"><NumberInput v-model="form.count" /></FormField>
    <FormField v-if="isNamed" label="Name" name="name" help="Who it is, or who owes it." wide>
      <UInput v-model="form.name" />
    </FormField>
    <FormField label="What for" name="reason" help="Players see this." wide><UInput v-model="form.reason" /></FormField>
  </FormDialog>
</template>
