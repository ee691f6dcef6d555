<script setup lang="ts">
import type { Figure } from '@shared/rules/model/activity'
import { useWords } from '@/composables/words'
import WorkingLines from './WorkingLines.vue'

defineProps<{ figures: readonly Figure[] }>()
const { words } = useWords()
</script>

<template>
  <ul class="divide-y divide-muted">
    <li v-for="figure in figures" :key="figure.label" class="py-2 first:pt-0 last:pb-0" :data-figure="figure.label">
      <div class="flex items-baseline justify-between gap-3">
        <span class="font-semibold text-toned">{{ figure.label }}</span>
        <span class="min-w-0 text-right wrap-anywhere font-serif text-xl font-semibold text-highlighted" data-value>{{
          words(figure.value)
        }}</span>
      </div>
      <WorkingLines :lines="figure.workings" />
    </li>
  </ul>
</template>
