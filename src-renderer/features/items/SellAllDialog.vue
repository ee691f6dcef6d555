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
import ShowMore from '@/components/ShowMore.vue'
import { accountOptions } from '@/composables/options'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'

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
const isTicked = ({ item, held }: (typeof stacks.value)[number]) => !held?.barred && (ticks.get(item.id) ?? !held)
const ticked = computed(() => stacks.value.filter(isTicked).map(({ item }) => item))
const pages = useFirstRows(() => stacks.value, 25)
const priceText = (items: Item[]) =>
  form.percent >= 0 ? campaign.money(sumBy(items, (item) => priceAt(item, form.percent))) : '–'

const submit = () => campaign.run({ type: 'item.sellAll', ids: ticked.value.map(({ id }) => id), ...form })
</script>

<template>
  <FormDialog title="Sell all shown" description="Each owner is paid for their own." action="Sell" size="large" :submit>
    <FormField label="Percent of value" name="percent"><NumberInput v-model="form.percent" /></FormField>
    <FormField label="Buyer" name="buyer" class="sm:col-span-2">
      <ChoiceInput v-model="form.buyer" :options="accountOptions('Someone else (not tracked)')" />
    </FormField>
    <div class="card col-span-full overflow-x-auto">
      <table class="ruled">
        <thead>
          <tr>
            <th>Item</th>
            <th>Owner</th>
            <th class="figure">Price</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="stack in pages.rows.value" :key="stack.item.id">
            <td>
              <UCheckbox
                :model-value="isTicked(stack)"
                :label="itemLabel(stack.item)"
                :description="stack.held?.why"
                :disabled="stack.held?.barred"
                :ui="{ root: 'opacity-100', description: 'text-xs' }"
                @update:model-value="ticks.set(stack.item.id, $event === true)"
              />
            </td>
            <td>{{ campaign.nameOf(stack.item.owner) }}</td>
            <td class="figure">{{ isTicked(stack) ? priceText([stack.item]) : '–' }}</td>
          </tr>
        </tbody>
      </table>
      <ShowMore :pages />
    </div>
    <template #footer>
      <p role="status" class="me-auto font-semibold">
        {{ counted(ticked.length, 'stack') }} for {{ priceText(ticked) }}
      </p>
    </template>
  </FormDialog>
</template>
