<script setup lang="ts">
import { waits } from '@/composables/busy'
</script>

<template>
  <div
    v-if="waits > 0"
    data-busy
    aria-hidden="true"
    class="bar pointer-events-none fixed inset-x-0 top-0 z-50 h-1 bg-primary"
  />
</template>

<style scoped>
.bar {
  transform-origin: left;
  animation: fill 2s ease-out 80ms both;
}

@keyframes fill {
  from {
    transform: scaleX(0);
  }

  5% {
    transform: scaleX(0.3);
  }
}
</style>
