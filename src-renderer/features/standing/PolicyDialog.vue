<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { policyTermsOf, unpricedIngredients } from '@shared/campaign/trade'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import RowsEditor from '@/components/form/RowsEditor.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { useCampaign } from '@/stores/campaign'
import { openMarket } from './open'

const { account } = defineProps<{ account: string }>()
const campaign = useCampaign()
const form = reactive(policyTermsOf(campaign.state, account))
const markets = () => Object.values(campaign.state.markets).map(({ id, name }) => ({ value: id, label: name }))

const USUAL_CLIENTS = 6
const hasClients = ref(form.clientsPerYear > 0)
function switchClients() {
  hasClients.value = !hasClients.value
  form.clientsPerYear = hasClients.value ? USUAL_CLIENTS : 0
}

const unpriced = computed(() => unpricedIngredients(campaign.state, form.prices))

async function addMarket() {
  if (await openMarket()) form.market = markets().at(-1)!.value
}

const submit = useEdit(() => ({ type: 'policy.set', account, ...form }))
</script>

<template>
  <FormDialog :title="`Selling and upkeep: ${campaign.nameOf(account)}`" :submit>
    <UCheckbox
      v-model="form.sells"
      label="Sell goods as they are made"
      description="Goods for a commission, and special pieces, are never sold automatically."
      class="col-span-full"
    />
    <template v-if="form.sells">
      <FormField label="Market" name="market" wide>
        <template #hint
          ><UButton label="Describe a market" size="xs" variant="link" class="p-0" @click="addMarket"
        /></template>
        <ChoiceInput v-model="form.market" :options="markets()" blank="Any number, at full value" />
      </FormField>
      <FormField label="Keep of each item" name="keep"><NumberInput v-model="form.keep" /></FormField>
      <FormField label="Maker’s share, in %" name="makerPercent"><NumberInput v-model="form.makerPercent" /></FormField>
    </template>
    <UCheckbox
      v-model="form.buysIngredients"
      label="Buy ingredients as they are needed"
      description="At a price that you list here, or else the catalog’s. Work waits for one that has neither."
      class="col-span-full"
    />
    <template v-if="form.buysIngredients">
      <RowsEditor
        v-slot="{ row, index }"
        v-model="form.prices"
        noun="Price"
        :headings="['Ingredient', 'Price of one']"
        columns="1fr 9rem"
        :blank="() => ({ name: unpriced[0] ?? '', cp: 0 })"
        unordered
      >
        <FormField :name="`prices.${index}.name`"><UInput v-model="row.name" aria-label="Ingredient" /></FormField>
        <FormField :name="`prices.${index}.cp`"><MoneyInput v-model="row.cp" aria-label="Price of one" /></FormField>
      </RowsEditor>
      <p v-if="unpriced.length > 0" class="col-span-full line-clamp-2 text-sm text-muted">
        No price yet: {{ unpriced.join(', ') }}.
      </p>
    </template>
    <UCheckbox
      v-model="form.repaysArrears"
      label="Repay arrears when coin comes in, oldest first"
      class="col-span-full"
    />
    <UCheckbox
      :model-value="hasClients"
      label="Clients offer commissions"
      description="For what its crafters can make, at more than the market pays. You accept or decline."
      class="col-span-full"
      @update:model-value="switchClients"
    />
    <FormField v-if="hasClients" label="Clients a year" name="clientsPerYear"
      ><NumberInput v-model="form.clientsPerYear"
    /></FormField>
  </FormDialog>
</template>
