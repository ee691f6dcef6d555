<script setup lang="ts">
import { provideHeading } from '@/composables/page-actions'

const { title } = defineProps<{ title: string; lead?: string }>()
provideHeading(() => title)
</script>

<template>
  <div class="flex flex-wrap items-end justify-between gap-3">
    <div class="flex min-w-0 items-center gap-4">
      <slot name="picture" />
      <div class="min-w-0">
        <h1 class="text-3xl">{{ title }}</h1>
        <p v-if="lead || $slots.lead" class="text-muted">
          <slot name="lead">{{ lead }}</slot>
        </p>
      </div>
    </div>
    <div class="flex flex-wrap items-center gap-2"><slot /></div>
  </div>
</template>
