<script setup lang="ts">
import type { Workshop } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import NoteFields from '@/components/form/NoteFields.vue'
import SheetFields from '@/components/form/SheetFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { accountOptions } from '@/composables/options'
import { useRecordForm } from '@/composables/record-form'
import { useCampaign } from '@/stores/campaign'
import { offeringRefresh } from '../corrections/offer-refresh'

/** `blank` holds the values that a new one starts with. */
const { id, blank } = defineProps<{ id?: string; blank?: Partial<Workshop> }>()
const campaign = useCampaign()
const record = useRecordForm('workshops', id, blank)
const save = useEdit(() => ({ type: 'workshop.save', id, record }))
</script>

<template>
  <FormDialog :title="id ? 'Edit workshop' : 'Add a workshop'" :submit="() => offeringRefresh(save)">
    <FormField label="Name" name="record.name"><UInput v-model="record.name" /></FormField>
    <FormField label="Owner" name="record.owner"
      ><ChoiceInput v-model="record.owner" :options="accountOptions('Someone else (not tracked)')"
    /></FormField>
    <FormField v-if="campaign.usesCoin" label="Value" name="record.valueCp"
      ><MoneyInput v-model="record.valueCp"
    /></FormField>
    <FormField label="Stations" name="record.stations" help="How many jobs it holds at once."
      ><NumberInput v-model="record.stations" blank="Any number"
    /></FormField>
    <SheetFields v-model="record.data" collection="workshops" />
    <NoteFields v-model:notes="record.notes" v-model:secret="record.secret" />
  </FormDialog>
</template>
