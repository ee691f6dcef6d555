<script setup lang="ts">
import { computed } from 'vue'
import { itemNamed } from '@shared/campaign/catalog'
import type { Quote } from '@shared/campaign/projects'
import { withinName } from '@shared/rules/model/catalog'
import { act } from '@/composables/notices'
import { useWorkSearch } from '@/composables/work-search'

/** Offers to make the base item that a quote would buy. The quoted work then waits for it. */
const { quoted, name } = defineProps<{ quoted: Quote; name: string }>()
const { search } = useWorkSearch()
const match = computed(() => itemNamed(search.value, name))

function queue() {
  const { crafter, payers, workshop, order } = quoted.project
  const { offer, order: base } = match.value!
  const pieces = Number(order.quantity) * Number(order.per)
  const plan = { crafter, payers, workshop, recipient: crafter, activity: offer.activity.id }
  void act({ type: 'project.queue', ...plan, order: offer.activity.product!.ofPieces(base, pieces) })
}
</script>

<template>
  <p v-if="match?.offer.activity.product" class="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-toned">
    They have no {{ withinName(name) }} to use, so this buys one.
    <UButton label="Make it first instead" size="sm" color="neutral" variant="outline" @click="queue" />
  </p>
</template>
