<script setup lang="ts">
import { computed } from 'vue'
import { statusOf } from '@shared/campaign/items'
import type { Item } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'

const { item } = defineProps<{ item: Item }>()
const campaign = useCampaign()
const badges = computed(() => statusOf(campaign.state, item).badges)
</script>

<template>
  <UBadge
    v-for="{ text, tone } in badges"
    :key="text"
    :label="text"
    :color="tone"
    variant="subtle"
    size="sm"
    class="ms-2"
  />
</template>
