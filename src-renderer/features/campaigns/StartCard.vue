<script setup lang="ts">
defineProps<{ icon: string; title: string; text: string; run: () => unknown }>()
</script>

<template>
  <UButton
    color="neutral"
    variant="ghost"
    loading-auto
    class="card flex-col items-start gap-1 p-4 text-left hover:border-primary"
    :icon
    :ui="{ leadingIcon: 'size-6 text-primary' }"
    @click="async () => void (await run())"
  >
    <span class="font-serif text-lg font-semibold text-highlighted">{{ title }}</span>
    <span class="font-normal text-muted">{{ text }}</span>
  </UButton>
</template>
