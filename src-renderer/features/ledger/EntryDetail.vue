<script setup lang="ts">
import { computed } from 'vue'
import { movePhrase } from '@shared/campaign/accounts'
import { categoryOf, FACT_CATEGORIES } from '@shared/campaign/ledger'
import FeaturePanels from '@/components/FeaturePanels.vue'
import WorkingLines from '@/components/WorkingLines.vue'
import type { Entry } from '@/storage/history'

const { entry } = defineProps<{ entry: Entry }>()
const lines = computed(() => [
  ...(entry.fact.workings ?? []),
  ...(entry.fact.moves ?? []).map((move) => ({ text: movePhrase(move) })),
])
</script>

<template>
  <div class="space-y-2 ps-4.5">
    <ul v-if="entry.fact.rolls" class="flex flex-wrap gap-2" aria-label="Dice">
      <li
        v-for="(roll, index) in entry.fact.rolls"
        :key="index"
        class="card flex items-center gap-2 px-2 py-1 text-xs text-muted"
      >
        <span class="font-serif text-xl font-semibold text-highlighted">{{ roll.die }}</span> {{ roll.label }}, d{{
          roll.sides
        }}{{ roll.typed ? ', rolled at the table' : '' }}{{ roll.tookTen ? ', taken' : ''
        }}{{ roll.rerolled ? `, a reroll of ${roll.rerolled}` : '' }}
      </li>
    </ul>
    <WorkingLines v-if="lines.length > 0" :lines />
    <p v-else class="text-muted">
      {{ FACT_CATEGORIES[categoryOf(entry.fact)] }}: no dice were rolled and nothing was paid.
    </p>
    <FeaturePanels name="ledgerEntry" :entry />
  </div>
</template>
