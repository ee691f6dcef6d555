<script setup lang="ts">
import { computed } from 'vue'
import { chanceRows, type Outlook } from '@shared/campaign/forecast'
import { counted } from '@shared/core/words'

const { outlook } = defineProps<{ outlook: Outlook }>()
const rows = computed(() => chanceRows(outlook))
</script>

<template>
  <ul v-if="rows.length > 0" aria-label="Chances" class="text-sm">
    <li
      v-for="({ text, chance, times, isResult }, index) in rows"
      :key="index"
      class="flex items-baseline justify-between gap-3"
      :class="{ 'mt-1 border-t border-default pt-1': !isResult && rows[index - 1]?.isResult }"
    >
      <span>{{ text }}<span v-if="!isResult && rows[0]!.isResult" class="text-muted">, on the way</span></span>
      <span class="font-semibold whitespace-nowrap text-highlighted">
        {{ times !== null && times >= 2 ? `${counted(times, 'time')} on average` : chance }}
      </span>
    </li>
  </ul>
</template>
