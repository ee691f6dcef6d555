<script setup lang="ts">
import { computed } from 'vue'
import { canUseUp, piecesNeeded, sparePieces, withPieces } from '@shared/campaign/projects'
import type { Plan } from '@shared/campaign/records'
import { valueOfPieces } from '@shared/campaign/work'
import { formatNumber } from '@shared/core/words'
import { choosableItem } from '@shared/rules/model/item-work'
import { activityById } from '@shared/rules/registry'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import RowButton from '@/components/RowButton.vue'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

/** The items that an order is made from. `project` is the one being edited, whose own claims do not count against it. */
const pieces = defineModel<Plan['madeFrom']>()
const { plan, project } = defineProps<{ plan: Plan; project?: string }>()
const campaign = useCampaign()

const worthOf = (id: string, quantity: number) => {
  const item = campaign.state.items[id]
  if (!item) return 'gone'
  return campaign.usesCoin ? campaign.money(valueOfPieces(item, Math.min(quantity || 0, item.quantity))) : ''
}

const offered = computed(() =>
  (plan.activity ? sparePieces(campaign.state, plan, project) : []).filter(
    ({ item }) => canUseUp(activityById(plan.activity), item) && !pieces.value?.some((each) => each.item === item.id),
  ),
)
const options = computed(() =>
  offered.value.map(({ item, spare }) => {
    const { name } = choosableItem(item, { world: campaign.state })
    const label = [spare > 1 ? `${formatNumber(spare)} × ${name}` : name, worthOf(item.id, spare)]
    return { value: item.id, label: label.filter(Boolean).join(', ') }
  }),
)

function add(id?: string | null) {
  const chosen = offered.value.find(({ item }) => item.id === id)
  if (chosen) pieces.value = withPieces(plan, chosen.item, piecesNeeded(campaign.state, plain(plan), chosen))
}
</script>

<template>
  <div v-if="pieces?.length || offered.length > 0" class="col-span-full space-y-2">
    <FormField
      label="Made from"
      name="madeFrom"
      :help="
        pieces?.length ? undefined : 'Something already owned, such as a hide. Its worth counts toward the materials.'
      "
    >
      <ChoiceInput
        :model-value="null"
        :options
        :blank="pieces?.length ? 'Add another…' : 'Bought materials'"
        @update:model-value="add"
      />
    </FormField>
    <div v-for="(each, index) in pieces" :key="each.item" class="flex items-center gap-2">
      <FormField
        v-if="each.quantity !== 1 || (campaign.state.items[each.item]?.quantity ?? 1) > 1"
        :name="`madeFrom.${index}.quantity`"
        class="w-20 shrink-0"
      >
        <NumberInput v-model="each.quantity" :aria-label="`How many of ${each.name}`" />
      </FormField>
      <span class="min-w-0 flex-1 font-semibold wrap-anywhere">{{ each.name }}</span>
      <span class="text-muted tabular-nums">{{ worthOf(each.item, each.quantity) }}</span>
      <RowButton icon="i-lucide-x" :label="`Do without ${each.name}`" @click="pieces = pieces!.toSpliced(index, 1)" />
    </div>
  </div>
</template>
