<script setup lang="ts">
import { isRanked, STANDINGS } from '@shared/rules/systems/guild/ranks'
import type { Craft } from '@shared/rules/systems/guild/sheets'

defineProps<{ craft: Craft }>()
</script>

<template>
  {{ STANDINGS[craft.rank] }}
  <UBadge v-if="isRanked(craft.rank) && !craft.recognised" label="Not recognised" color="warning" variant="subtle" />
</template>
