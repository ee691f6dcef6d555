<script setup lang="ts">
import { computed } from 'vue'
import { itemLabel } from '@shared/campaign/work'
import type { Item } from '@shared/rules/model/world'
import RecordLink from '@/components/RecordLink.vue'
import { dateColumn, moneyColumn, recordColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import type { RowSource } from '@/components/table/table-rows'
import { itemIcon } from './icons'
import ItemBadges from './ItemBadges.vue'

type Row = Item & { fate?: string }

const { withOwner } = defineProps<{ rows: RowSource<Row>; withOwner?: boolean; empty: string }>()

const columns = computed((): Columns<Row> => [
  { label: 'Item', slot: 'item', sortBy: itemLabel, class: 'min-w-48 ps-9.5 font-semibold' },
  withOwner && recordColumn('Owner', (item) => item.owner),
  recordColumn('Maker', (item) => item.maker),
  dateColumn('Made on', (item) => item.madeOn),
  moneyColumn('Cost', (item) => item.costCp),
  moneyColumn('Value', (item) => item.valueCp),
])
</script>

<template>
  <DataTable :rows :columns :empty :full-height="withOwner" :at-once="withOwner ? 25 : 15">
    <template #item="{ row: item }">
      <UIcon :name="itemIcon(item)" class="-ms-6.5 me-2 inline-block size-4.5 align-text-bottom text-muted" />
      <RecordLink :id="item.id" :label="itemLabel(item)" />
      <UBadge v-if="item.fate" :label="item.fate" color="neutral" variant="subtle" size="sm" class="ms-2" />
      <ItemBadges v-else :item /> </template
  ></DataTable>
</template>
