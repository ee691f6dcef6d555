<script setup lang="ts">
import { reactive } from 'vue'
import { balanceOf } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import { useCampaign } from '@/stores/campaign'

const { account } = defineProps<{ account: string }>()
const campaign = useCampaign()
const form = reactive({ cp: balanceOf(campaign.state, account), note: '' })
</script>

<template>
  <FormDialog
    title="Set the purse"
    :description="`The difference goes into the ledger of ${campaign.nameOf(account)}.`"
    action="Set"
    :submit="() => campaign.run({ type: 'purse.set', account, ...form })"
  >
    <FormField label="Amount on the sheet" name="cp"><MoneyInput v-model="form.cp" /></FormField>
    <FormField label="Note" name="note"><UInput v-model="form.note" /></FormField>
  </FormDialog>
</template>
