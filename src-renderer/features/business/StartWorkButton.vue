<script setup lang="ts">
import { computed } from 'vue'
import { goodsOf, shortBy } from '@shared/campaign/items'
import type { Commission } from '@shared/campaign/records'
import ActionButton from '@/components/ActionButton.vue'
import { useArchived } from '@/composables/history'
import { useCampaign } from '@/stores/campaign'
import { startWorkOn } from './open'

const { commission } = defineProps<{ commission: Commission }>()
const campaign = useCampaign()
const { record: ended } = useArchived('closedProjects', () => commission.project ?? '')
const isPartMade = computed(() => {
  const goods = goodsOf(campaign.state, commission)
  return goods.length > 0 && shortBy(commission, goods) > 0
})
</script>

<template>
  <ActionButton :label="isPartMade ? 'Make the rest' : 'Start the work'" @click="void startWorkOn(commission, ended)" />
</template>
