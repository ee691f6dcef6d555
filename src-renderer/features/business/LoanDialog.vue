<script setup lang="ts">
import { reactive } from 'vue'
import { OUTSIDE } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import DateInput from '@/components/inputs/DateInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { STRANGER, usualAccount } from './defaults'

const campaign = useCampaign()
const accounts = accountOptions(STRANGER)
const form = reactive({
  name: '',
  lender: usualAccount(),
  borrower: '',
  stranger: '',
  cp: NaN,
  dueOn: null as number | null,
  existing: false,
})
const submit = () => campaign.run({ type: 'loan.make', ...form, name: form.name.trim() || 'A loan' })
</script>

<template>
  <FormDialog title="Enter a loan" action="Enter" :submit>
    <FormField label="Lender" name="lender"><ChoiceInput v-model="form.lender" :options="accounts" /></FormField>
    <FormField label="Borrower" name="borrower"><ChoiceInput v-model="form.borrower" :options="accounts" /></FormField>
    <FormField v-if="[form.lender, form.borrower].includes(OUTSIDE)" label="Their name" name="stranger" wide>
      <UInput v-model="form.stranger" placeholder="The moneylender" />
    </FormField>
    <FormField label="Amount" name="cp"><MoneyInput v-model="form.cp" /></FormField>
    <FormField label="Due" name="dueOn"><DateInput v-model="form.dueOn" month-end blank="No date" /></FormField>
    <FormField label="What it is for" name="name" wide><UInput v-model="form.name" placeholder="A loan" /></FormField>
    <FormField name="existing" wide>
      <UCheckbox
        v-model="form.existing"
        label="It is already owed"
        description="For a debt from before you used Guildwright. No money moves."
      />
    </FormField>
  </FormDialog>
</template>
