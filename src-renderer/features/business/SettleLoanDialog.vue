<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { ref } from 'vue'
import { spendable } from '@shared/campaign/accounts'
import { debtPhrase, owedOn } from '@shared/campaign/business'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import { useCampaign } from '@/stores/campaign'

const { id, way } = defineProps<{ id: string; way: 'repay' | 'forgive' }>()
const campaign = useCampaign()
const loan = campaign.state.loans[id]!
const most = way === 'repay' ? Math.max(0, spendable(campaign.state, loan.borrower)) : Infinity
const cp = ref(Math.min(owedOn(loan), most || Infinity))
</script>

<template>
  <FormDialog
    :title="`${upperFirst(way)}: ${loan.name}`"
    :description="`${upperFirst(campaign.words(debtPhrase(loan)))}.`"
    :action="upperFirst(way)"
    size="small"
    :submit="() => campaign.run({ type: `loan.${way}`, id, cp })"
  >
    <FormField
      label="Amount"
      name="cp"
      :help="most < owedOn(loan) ? `They can spend ${campaign.money(most)}.` : 'All of it, or a part.'"
      wide
    >
      <MoneyInput v-model="cp" />
    </FormField>
  </FormDialog>
</template>
