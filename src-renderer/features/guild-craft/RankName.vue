<script setup lang="ts">
import { CRAFT_RANKS, isRanked, type Craft } from '@shared/rules/systems/guild'

defineProps<{ craft: Craft }>()
</script>

<template>
  {{ CRAFT_RANKS[craft.rank] }}
  <UBadge v-if="isRanked(craft.rank) && !craft.recognised" label="Not recognised" color="warning" variant="subtle" />
</template>
