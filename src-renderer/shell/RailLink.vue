<script setup lang="ts">
import type { RailEntry } from '@/features/feature'

defineProps<{ entry: RailEntry; isHere: boolean }>()
</script>

<template>
  <RouterLink
    :to="entry.to"
    :title="entry.label"
    class="flex items-center gap-2.5 rounded-md px-2.5 py-1"
    :class="isHere ? 'bg-default font-semibold text-primary shadow-xs' : 'text-toned hover:bg-accented'"
  >
    <UIcon :name="entry.icon" class="size-4.5 shrink-0 max-lg:my-0.5" />
    <span class="max-lg:sr-only">{{ entry.label }}</span>
  </RouterLink>
</template>
