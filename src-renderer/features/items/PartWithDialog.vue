<script setup lang="ts">
import { reactive, watch } from 'vue'
import { itemLabel, valueOfPieces } from '@shared/campaign/work'
import { OUTSIDE } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import type { Parting } from './open'

const { id, way } = defineProps<{ id: string; way: Parting }>()
const campaign = useCampaign()
const item = campaign.state.items[id]!
const others = accountOptions('Someone else (not tracked)').filter(({ value }) => value !== item.owner)
const form = reactive({
  quantity: item.quantity,
  priceCp: item.valueCp,
  to: way === 'sell' ? OUTSIDE : '',
  fate: 'Used up',
})
watch(
  () => form.quantity,
  (quantity) => quantity > 0 && (form.priceCp = valueOfPieces(item, quantity)),
)

const VERBS = { sell: 'Sell', give: 'Give', discard: 'Remove' }

function submit() {
  const { quantity, priceCp, to, fate } = form
  if (way === 'sell') return campaign.run({ type: 'item.sell', id, quantity, priceCp, buyer: to })
  return campaign.run(
    way === 'give' ? { type: 'item.give', id, quantity, to } : { type: 'item.discard', id, quantity, fate },
  )
}
</script>

<template>
  <FormDialog :title="`${VERBS[way]} ${itemLabel(item)}`" :action="VERBS[way]" :submit>
    <FormField v-if="item.quantity > 1" label="How many" name="quantity"
      ><NumberInput v-model="form.quantity"
    /></FormField>
    <FormField v-if="way === 'sell'" label="Price for all" name="priceCp"
      ><MoneyInput v-model="form.priceCp"
    /></FormField>
    <FormField v-if="way === 'discard'" label="What became of it" name="fate"><UInput v-model="form.fate" /></FormField>
    <FormField v-else :label="way === 'sell' ? 'Buyer' : 'To'" :name="way === 'sell' ? 'buyer' : 'to'"
      ><ChoiceInput v-model="form.to" :options="others"
    /></FormField>
  </FormDialog>
</template>
