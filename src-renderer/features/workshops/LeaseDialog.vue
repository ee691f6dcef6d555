<script setup lang="ts">
import { reactive } from 'vue'
import { PERIOD_UNITS, type PeriodUnit } from '@shared/campaign/records'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { accountOptions, fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { STRANGER, usualAccount } from '../business/defaults'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const { name, owner } = campaign.state.workshops[id]!
const tenants = accountOptions(STRANGER).filter(({ value }) => value !== owner)
const tenant = (tenants.find(({ value }) => value === usualAccount()) ?? tenants[0])?.value ?? ''
const form = reactive({ tenant, cp: 0, every: { count: 1, unit: 'months' as PeriodUnit } })
const submit = () => campaign.run({ type: 'workshop.lease', id, ...form, every: { ...form.every } })
</script>

<template>
  <FormDialog :title="`Lease ${name}`" :submit>
    <FormField label="Tenant" name="tenant"><ChoiceInput v-model="form.tenant" :options="tenants" /></FormField>
    <FormField label="Rent" name="cp" :help="`Paid to ${campaign.nameOf(owner)}, at the end of each period.`"
      ><MoneyInput v-model="form.cp"
    /></FormField>
    <FormField label="Paid every" name="every.count"><NumberInput v-model="form.every.count" /></FormField>
    <FormField label="Unit" name="every.unit"
      ><ChoiceInput v-model="form.every.unit" :options="fixedOptions(PERIOD_UNITS)"
    /></FormField>
  </FormDialog>
</template>
