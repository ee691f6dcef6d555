<script setup lang="ts">
import { computed } from 'vue'
import { recordOptions } from '@shared/rules/model/fields'
import { choosableItem } from '@shared/rules/model/item-work'
import type { Item } from '@shared/rules/model/world'
import FormField from '@/components/form/FormField.vue'
import ChoicesInput from '@/components/inputs/ChoicesInput.vue'
import { useCampaign } from '@/stores/campaign'

const chosen = defineModel<string[]>({ required: true })
const { pieces } = defineProps<{ pieces: Item[] }>()
const campaign = useCampaign()

const options = computed(() =>
  recordOptions(
    pieces.map((item) => choosableItem(item, { world: campaign.state, money: (cp) => campaign.money(cp) })),
  ),
)
</script>

<template>
  <FormField
    v-if="pieces.length > 0"
    label="Items to use up"
    name="piecesChosen"
    help="A precious piece, or one with marks or notes, is used only if you choose it."
    wide
  >
    <ChoicesInput
      :model-value="chosen.filter((id) => pieces.some((item) => item.id === id))"
      :options
      placeholder="Stock, then the cheapest item"
      @update:model-value="chosen = $event"
    />
  </FormField>
</template>
