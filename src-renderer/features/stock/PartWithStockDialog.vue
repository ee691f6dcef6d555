<script setup lang="ts">
import { ref } from 'vue'
import { OUTSIDE } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import AmountField from './AmountField.vue'

const { account, ingredient, held } = defineProps<{
  account: string
  ingredient: string | null
  label: string
  held: number
}>()
const campaign = useCampaign()
const options = accountOptions('Someone else (not tracked)').filter(({ value }) => value !== account)
const to = ref(OUTSIDE)
const amount = ref<number | null>(held)
const priceCp = ref<number | null>(null)

const submit = () =>
  campaign.run({
    type: 'stock.move',
    from: account,
    to: to.value,
    ingredient,
    amount: amount.value ?? 0,
    priceCp: priceCp.value ?? 0,
  })
</script>

<template>
  <FormDialog title="Give or sell stock" :description="label" :action="priceCp ? 'Sell' : 'Give'" size="small" :submit>
    <FormField label="To" name="to" wide><ChoiceInput v-model="to" :options /></FormField>
    <AmountField v-model="amount" :by-worth="ingredient === null" />
    <FormField label="Price for all of it" name="priceCp"><MoneyInput v-model="priceCp" blank="Free" /></FormField>
  </FormDialog>
</template>
