<script setup lang="ts">
import { formatNumber } from '@shared/core/words'

defineProps<{ pending: boolean; count: number; failure: string | null }>()

/** Fewer are read too soon for a word about them to be more than a flicker. */
const WORTH_TELLING = 200
</script>

<template>
  <p v-if="failure" role="alert" class="text-sm text-error">{{ failure }}</p>
  <p v-else-if="pending && count >= WORTH_TELLING" class="flex items-center gap-2 text-sm text-muted tabular-nums">
    <UIcon name="i-lucide-loader-circle" class="animate-spin" />
    <span role="status">Reading the ledger…</span> {{ formatNumber(count) }} entries so far
  </p>
</template>
