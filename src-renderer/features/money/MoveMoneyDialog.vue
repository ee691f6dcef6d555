<script setup lang="ts">
import { reactive } from 'vue'
import { balanceOf, OUTSIDE } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import ChoicesInput from '@/components/inputs/ChoicesInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'

const props = defineProps<{ from?: string; to?: string; cp?: number }>()
const campaign = useCampaign()
const accounts = accountOptions('Someone else (not tracked)')
const form = reactive({
  from: props.from ?? OUTSIDE,
  to: props.to ? [props.to] : props.from ? [OUTSIDE] : [],
  cp: props.cp ?? NaN,
  note: '',
})
</script>

<template>
  <FormDialog title="Move money" action="Move" :submit="() => campaign.run({ type: 'money.move', ...form })">
    <FormField
      label="From"
      name="from"
      :help="
        form.from === OUTSIDE
          ? 'Treasure, pay or a gift.'
          : `Holds ${campaign.money(balanceOf(campaign.state, form.from))}.`
      "
    >
      <ChoiceInput v-model="form.from" :options="accounts" />
    </FormField>
    <FormField label="To" name="to" help="Choose several to split it evenly."
      ><ChoicesInput v-model="form.to" :options="accounts"
    /></FormField>
    <FormField label="Amount" name="cp"><MoneyInput v-model="form.cp" autofocus /></FormField>
    <FormField label="Note" name="note"><UInput v-model="form.note" placeholder="What it is for" /></FormField>
  </FormDialog>
</template>
