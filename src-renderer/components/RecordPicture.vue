<script setup lang="ts">
import { computed } from 'vue'
import { pictureUrl } from '@shared/campaign/records'
import { useCampaign } from '@/stores/campaign'

/** A record's picture, or the slot if it has none. Give it an `alt` where no name stands beside it. */
const { picture, alt = '' } = defineProps<{ picture?: string | null; alt?: string }>()
const campaign = useCampaign()
const url = computed(() => pictureUrl(campaign.state.pictures, picture))
</script>

<template>
  <img v-if="url" :src="url" :alt />
  <slot v-else />
</template>
