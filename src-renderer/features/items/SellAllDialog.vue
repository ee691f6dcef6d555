<script setup lang="ts">
import { sumBy } from 'es-toolkit'
import { computed, reactive } from 'vue'
import { heldBackIn } from '@shared/campaign/commissions'
import { priceAt } from '@shared/campaign/items'
import { itemLabel } from '@shared/campaign/work'
import { counted } from '@shared/core/words'
import { OUTSIDE, type Item } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { moneyColumn, NOTHING, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { runLong } from '../time/run-long'

const { ids } = defineProps<{ ids: string[] }>()
const campaign = useCampaign()
// Held still, since the stacks leave the campaign while the dialog fades out.
const { state } = campaign
const form = reactive({ percent: 100, buyer: OUTSIDE })
const ticks = reactive(new Map<string, boolean>())

const stacks = computed(() => {
  const heldBack = heldBackIn(state, form.buyer)
  return ids.map((id) => ({ item: state.items[id]!, held: heldBack(state.items[id]!) }))
})
type Stack = (typeof stacks.value)[number]
const isTicked = ({ item, held }: Stack) => !held?.barred && (ticks.get(item.id) ?? !held)
const ticked = computed(() => stacks.value.filter(isTicked).map(({ item }) => item))
const priceText = (items: Item[]) =>
  form.percent >= 0 ? campaign.money(sumBy(items, (item) => priceAt(item, form.percent))) : NOTHING

const submit = () =>
  runLong(
    { type: 'item.sellAll', ids: ticked.value.map(({ id }) => id), ...form },
    { title: 'Selling', ifCancelled: 'Nothing was sold.' },
  )

const columns = computed((): Columns<Stack> => [
  { label: 'Item', slot: 'item', sortBy: ({ item }) => itemLabel(item) },
  { label: 'Owner', text: ({ item }) => campaign.nameOf(item.owner) },
  moneyColumn('Price', ({ item }) => priceAt(item, 100), {
    text: (stack) => (isTicked(stack) ? priceText([stack.item]) : NOTHING),
  }),
])
</script>

<template>
  <FormDialog title="Sell all shown" description="Each owner is paid for their own." action="Sell" size="large" :submit>
    <FormField label="Percent of value" name="percent"><NumberInput v-model="form.percent" /></FormField>
    <FormField label="Buyer" name="buyer" class="sm:col-span-2">
      <ChoiceInput v-model="form.buyer" :options="accountOptions('Someone else (not tracked)')" />
    </FormField>
    <div class="card col-span-full">
      <DataTable :rows="stacks" :columns :row-key="({ item }) => item.id" full-height>
        <template #item="{ row: stack }">
          <UCheckbox
            :model-value="isTicked(stack)"
            :label="itemLabel(stack.item)"
            :description="stack.held?.why"
            :disabled="stack.held?.barred"
            :ui="{ root: 'opacity-100', description: 'text-xs' }"
            @update:model-value="ticks.set(stack.item.id, $event === true)"
          /> </template
      ></DataTable>
    </div>
    <template #footer>
      <p role="status" class="me-auto font-semibold">
        {{ counted(ticked.length, 'stack') }} for {{ priceText(ticked) }}
      </p>
    </template>
  </FormDialog>
</template>
