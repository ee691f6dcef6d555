<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { OUTSIDE } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import SuggestInput from '@/components/inputs/SuggestInput.vue'
import { accountOptions, fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import AmountField from './AmountField.vue'

const { account } = defineProps<{ account?: string }>()
const campaign = useCampaign()
const to = ref(account ?? '')
const goods = ref('materials')
const how = ref('bought')
const ingredient = ref('')
const amount = ref<number | null>(null)
const priceCp = ref<number | null>(null)
const note = ref('')
const byWorth = computed(() => goods.value === 'materials')
watch(goods, () => (amount.value = null))

const wanted = Object.values(campaign.state.codices).flatMap(({ recipes }) =>
  recipes.flatMap(({ ingredients, tools }) => [...ingredients, ...tools]),
)
const suggestions = [...new Set(wanted.map(({ name }) => name))].sort()

const submit = () =>
  campaign.run({
    type: 'stock.move',
    from: OUTSIDE,
    to: to.value,
    ingredient: byWorth.value ? null : ingredient.value,
    amount: amount.value ?? 0,
    priceCp: how.value === 'bought' ? (priceCp.value ?? (byWorth.value ? (amount.value ?? 0) : 0)) : 0,
    note: note.value,
  })
</script>

<template>
  <FormDialog title="Add stock" action="Add stock" :submit>
    <FormField v-if="!account" label="For" name="to" wide
      ><ChoiceInput v-model="to" :options="accountOptions()"
    /></FormField>
    <FormField label="Goods"
      ><ChoiceInput
        v-model="goods"
        :options="fixedOptions({ materials: 'Raw materials', ingredient: 'A named ingredient' })"
    /></FormField>
    <FormField v-if="!byWorth" label="Ingredient" name="ingredient">
      <SuggestInput v-model="ingredient" :suggestions />
    </FormField>
    <AmountField v-model="amount" :by-worth />
    <FormField label="Source"
      ><ChoiceInput v-model="how" :options="fixedOptions({ bought: 'Bought', found: 'Found, or already owned' })"
    /></FormField>
    <FormField v-if="how === 'bought'" label="Price for all of it" name="priceCp"
      ><MoneyInput v-model="priceCp" :blank="byWorth ? 'Its value' : undefined"
    /></FormField>
    <FormField label="Note" name="note" wide><UInput v-model="note" /></FormField>
  </FormDialog>
</template>
