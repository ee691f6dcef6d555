<script setup lang="ts">
import type { Pages } from '@/composables/paging'

defineProps<{ pages: Pages<unknown> }>()
</script>

<template>
  <div v-if="pages.hasMore.value" class="border-t border-muted p-2 text-center">
    <button type="button" data-repeats class="link px-2 py-1 text-sm" @click="pages.more()">Show more</button>
  </div>
</template>
