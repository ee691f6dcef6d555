<script setup lang="ts">
import { chanceText, type PurseForecast } from '@shared/campaign/forecast'
import { moneyColumn, recordColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'

defineProps<{ purses: PurseForecast[] }>()

const toneOf = ({ chanceShort }: PurseForecast) =>
  chanceShort === null ? 'text-muted' : chanceShort > 0 ? 'font-semibold text-error' : 'font-semibold text-success'
const columns: Columns<PurseForecast> = [
  recordColumn('Purse', ({ account }) => account),
  moneyColumn('Balance', ({ holdsCp }) => holdsCp),
  moneyColumn('Likely to need', ({ likelyCp }) => likelyCp),
  moneyColumn('Nine times in ten', ({ lateCp }) => lateCp),
  {
    label: 'Runs short',
    figure: true,
    text: ({ chanceShort }) => (chanceShort === null ? 'Kept by the player' : chanceText(chanceShort)),
    sortBy: ({ chanceShort }) => chanceShort,
    class: toneOf,
  },
]
</script>

<template>
  <p v-if="purses.length === 0" class="p-4 text-muted">The queued work has nothing more to pay.</p>
  <template v-else>
    <DataTable :rows="purses" :columns :row-key="({ account }) => account" />
    <p class="border-t border-muted px-3 py-2 text-xs text-muted">
      A purse’s need is what it must hold today for no work to wait on it. Stock, credit and earnings on the way are
      counted.
    </p>
  </template>
</template>
