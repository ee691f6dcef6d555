<script setup lang="ts">
import { computed } from 'vue'
import type { Profit } from '@shared/campaign/business'
import { counted } from '@shared/core/words'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import { moneyColumn, recordColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'

/** `rows` are null until they have been added up. */
const { noun, overhead } = defineProps<{ noun: string; overhead: string; rows: Profit[] | null }>()

const columns = computed((): Columns<Profit> => [
  recordColumn(noun, ({ id }) => id, { slot: 'name', class: 'min-w-32' }),
  moneyColumn('Revenue', (row) => row.takenCp, { quietZero: true, hint: 'Sales, commissions and what work earned' }),
  moneyColumn('Spent', (row) => row.spentCp, {
    quietZero: true,
    hint: 'Materials and fees, but not those of training and research',
  }),
  moneyColumn(overhead, (row) => row.overheadCp, { quietZero: true }),
  moneyColumn('Profit', (row) => row.profitCp, {
    class: (row) => `font-semibold ${row.profitCp < 0 ? 'text-error' : 'text-success'}`,
  }),
  moneyColumn('Training and research', (row) => row.learningCp, {
    quietZero: true,
    class: 'text-muted',
    headClass: 'whitespace-normal!',
    hint: 'Its cost, which is no part of the profit',
  }),
  moneyColumn('Goods held', (row) => row.heldCp, {
    quietZero: true,
    class: 'text-muted',
    hint: 'The worth of what was made and not sold',
  }),
])
</script>

<template>
  <PageSection :title="`Profit by ${noun}`" flush>
    <template #actions><slot /></template>
    <p v-if="!rows" class="p-4 text-muted">Adding up all the campaign’s work…</p>
    <DataTable
      v-else
      :rows
      :columns
      :at-once="15"
      empty="Once work has begun, this sets what it brings in against what it costs."
    >
      <template #name="{ row }">
        <RecordLink :id="row.id" />
        <div class="text-xs text-muted">{{ counted(row.projects, 'project') }}</div>
      </template>
    </DataTable>
  </PageSection>
</template>
