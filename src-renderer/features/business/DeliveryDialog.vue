<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import { sideOf } from '@shared/campaign/business'
import { goodsToDeliver, outOfOrdered, piecesIn, priceFor, shortBy } from '@shared/campaign/items'
import { itemLabel } from '@shared/campaign/work'
import { byName } from '@shared/core/words'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoicesInput from '@/components/inputs/ChoicesInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useCampaign } from '@/stores/campaign'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const { items, commissions } = campaign.state
const commission = commissions[id]!
const whole = (item: string) => ({ id: item, quantity: items[item]!.quantity })
const form = reactive({ goods: goodsToDeliver(campaign.state, commission), priceCp: commission.priceCp })
const counted = computed(() => form.goods.filter(({ quantity }) => Number.isInteger(quantity) && quantity > 0))
watch(
  () => priceFor(commission, counted.value),
  (cp) => (form.priceCp = cp),
  { immediate: true },
)
const chosen = computed({
  get: () => form.goods.map((each) => each.id),
  set: (ids) => (form.goods = ids.map((item) => form.goods.find((each) => each.id === item) ?? whole(item))),
})
const options = Object.values(items)
  .sort(byName)
  .map((item) => ({ value: item.id, label: `${itemLabel(item)}, held by ${campaign.nameOf(item.owner)}` }))

const balance = computed(() => {
  const cp = form.priceCp - commission.depositCp
  if (Number.isNaN(cp) || commission.depositCp === 0) return undefined
  return cp < 0
    ? `${campaign.money(-cp)} of the deposit goes back.`
    : `After the deposit, ${campaign.money(cp)} is paid now.`
})
</script>

<template>
  <FormDialog
    :title="`Deliver ${commission.name}`"
    :description="`To ${campaign.words(sideOf(commission, commission.customer))}.`"
    action="Deliver"
    :submit="() => campaign.run({ type: 'commission.deliver', id, ...form })"
  >
    <UAlert
      v-if="shortBy(commission, counted) > 0"
      role="status"
      class="col-span-full"
      color="warning"
      variant="subtle"
      :title="`The order is short: ${outOfOrdered(commission, piecesIn(counted))}`"
      :description="`Their share of the agreed ${campaign.money(commission.priceCp)} is ${campaign.money(priceFor(commission, counted))}.`"
    />
    <FormField
      label="Goods"
      :help="form.goods.length === 0 ? 'No item is handed over. It is paid for as a service.' : undefined"
      wide
    >
      <ChoicesInput v-model="chosen" :options placeholder="None" />
    </FormField>
    <template v-for="(each, index) in form.goods" :key="each.id">
      <FormField
        v-if="items[each.id]!.quantity > 1"
        :label="`How many: ${items[each.id]!.name}`"
        :name="`goods.${index}`"
      >
        <NumberInput v-model="each.quantity" />
      </FormField>
    </template>
    <FormField label="Whole price" name="priceCp" :help="balance"
      ><MoneyInput v-model="form.priceCp" autofocus
    /></FormField>
  </FormDialog>
</template>
