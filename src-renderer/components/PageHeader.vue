<script setup lang="ts">
import { provideHeading } from '@/composables/page-actions'

const { title } = defineProps<{ title: string; lead?: string }>()
provideHeading(() => title)
</script>

<template>
  <div class="flex flex-wrap items-end justify-between gap-3">
    <div class="min-w-0">
      <h1 class="text-3xl">{{ title }}</h1>
      <p v-if="lead || $slots.lead" class="text-muted">
        <slot name="lead">{{ lead }}</slot>
      </p>
    </div>
    <div class="flex flex-wrap items-center gap-2"><slot /></div>
  </div>
</template>
