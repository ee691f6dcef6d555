<script setup lang="ts">
import { pick } from 'es-toolkit'
import { reactive } from 'vue'
import { defaultsOf } from '@shared/rules/model/fields'
import { dataSheetSchema, gadgetSheet, PROTOTYPE, wearSchema } from '@shared/rules/systems/prototype'
import { readSheet } from '@shared/rules/model/system'
import type { Fields } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const item = campaign.state.items[id ?? '']
const gadget = item && readSheet(gadgetSheet, item)
const owners = accountOptions('Someone else (not tracked)')
const path = `record.data.${gadgetSheet.key}`

const form = reactive({
  record: { name: item?.name ?? '', owner: item?.owner ?? owners[0]!.value, broken: item?.broken ?? false },
  design: { ...defaultsOf(dataSheetSchema), ...gadget?.design } as Fields,
  wear: (gadget ? pick(gadget, ['charges', 'damage', 'jammed']) : defaultsOf(wearSchema)) as Fields,
})

function submit() {
  const data = { [gadgetSheet.key]: { ...gadget, ...form.wear, design: form.design } }
  return campaign.run({ type: 'item.save', id, record: { ...form.record, data, traits: item?.traits ?? [PROTOTYPE] } })
}
</script>

<template>
  <FormDialog
    :title="item ? 'Edit data sheet' : 'Add a prototype'"
    :description="
      item
        ? 'For corrections and battle damage. The rules allow no upgrade or downgrade.'
        : 'For one that is already built. Nothing is rolled or charged.'
    "
    size="large"
    :submit
  >
    <FormField label="Name" name="record.name"><UInput v-model="form.record.name" /></FormField>
    <FormField v-if="!item" label="Owner" name="record.owner"
      ><ChoiceInput v-model="form.record.owner" :options="owners"
    /></FormField>
    <SchemaFields v-model="form.design" :schema="dataSheetSchema" :path="`${path}.design`" />
    <template v-if="!gadget?.completed">
      <h3 class="col-span-full border-t border-default pt-2 text-lg">Current state</h3>
      <SchemaFields v-model="form.wear" :schema="wearSchema" :path />
      <UCheckbox v-model="form.record.broken" label="Broken" class="self-center" />
    </template>
  </FormDialog>
</template>
