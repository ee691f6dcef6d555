<script setup lang="ts">
import type { Codex } from '@shared/rules/model/codex'

defineProps<{ codex: Codex }>()
</script>

<template>
  <span class="inline-flex flex-wrap gap-1 align-middle">
    <UBadge v-if="codex.archived" label="Archived" color="neutral" variant="subtle" />
    <UBadge v-if="codex.cipher" label="In cipher" icon="i-lucide-key-round" color="neutral" variant="subtle" />
    <UBadge v-if="codex.secret?.trap" label="Trapped" icon="i-lucide-eye-off" variant="subtle" />
    <UBadge v-if="codex.secret?.curse" label="Cursed" icon="i-lucide-eye-off" variant="subtle" />
  </span>
</template>
