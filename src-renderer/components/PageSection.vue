<script setup lang="ts">
import { useId } from 'vue'
import { provideHeading } from '@/composables/page-actions'

/** `flush` leaves out the padding, for a table. */
const { title } = defineProps<{ title: string; flush?: boolean }>()
const id = useId()
provideHeading(() => title)
</script>

<template>
  <section :aria-labelledby="id" class="min-w-0">
    <div class="mb-2 flex min-h-8 flex-wrap items-center justify-between gap-2">
      <h2 :id class="text-xl">{{ title }}</h2>
      <div class="flex flex-wrap items-center gap-2"><slot name="actions" /></div>
    </div>
    <div class="card" :class="flush ? 'overflow-x-auto' : 'p-4'"><slot /></div>
  </section>
</template>
