<script setup lang="ts">
import { computed } from 'vue'
import { chanceRows, type Outlook } from '@shared/campaign/forecast'
import { counted } from '@shared/core/words'

const { outlook } = defineProps<{ outlook: Outlook }>()
const rows = computed(() => chanceRows(outlook))
</script>

<template>
  <ul v-if="rows.length > 0" aria-label="Chances" class="text-sm">
    <template v-for="({ text, chance, times, isResult }, index) in rows" :key="index">
      <li v-if="!isResult && rows[index - 1]?.isResult" class="caption mt-1 border-t border-default pt-1">
        Can also happen
      </li>
      <li class="flex items-baseline justify-between gap-3">
        <span>{{ text }}</span>
        <span class="font-semibold whitespace-nowrap text-highlighted">
          {{ times !== null && times >= 2 ? `${counted(times, 'time')} on average` : chance }}
        </span>
      </li>
    </template>
  </ul>
</template>
