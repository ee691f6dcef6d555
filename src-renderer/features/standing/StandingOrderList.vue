<script setup lang="ts">
import type { StandingOrder } from '@shared/campaign/records'
import RowButton from '@/components/RowButton.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { someNames } from '../hall/crafter-rows'
import { openStandingOrder } from './open'

defineProps<{ orders: StandingOrder[] }>()
const campaign = useCampaign()

function whoText({ crafters, everyone, account }: StandingOrder) {
  const who = everyone ? 'Everyone with no order of their own' : crafters.length > 0 ? someNames(crafters) : 'Nobody'
  return `${who}, for ${account ? campaign.nameOf(account) : 'themselves'}`
}
</script>

<template>
  <p v-if="orders.length === 0" class="p-4 text-muted">
    A standing order is what crafters turn to whenever their queue is empty, for as long as you leave it.
  </p>
  <ul v-else class="divide-y divide-muted">
    <li v-for="order in orders" :key="order.id" class="flex items-center gap-1 px-4 py-2">
      <p class="min-w-0 flex-1 wrap-anywhere">
        <span class="font-semibold text-highlighted">{{ order.name }}</span>
        <span class="block text-sm text-muted">{{ whoText(order) }}</span>
      </p>
      <RowButton
        icon="i-lucide-pencil"
        :label="`Edit ${order.name}`"
        @click="void openStandingOrder({ id: order.id })"
      />
      <RowButton
        icon="i-lucide-x"
        :label="`End ${order.name}`"
        @click="void act({ type: 'standingOrder.remove', id: order.id })"
      />
    </li>
  </ul>
</template>
