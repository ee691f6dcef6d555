<script setup lang="ts">
import { MARKS } from '@shared/campaign/commissions'
import type { Commission } from '@shared/campaign/records'
import ActionButton from '@/components/ActionButton.vue'
import RecordLink from '@/components/RecordLink.vue'
import { dateColumn, numberColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { useCampaign } from '@/stores/campaign'
import { useCommissionStatuses } from './commission-status'
import CommissionMark from './CommissionMark.vue'
import { IN_ROW } from './defaults'
import { openDelivery } from './open'
import SideName from './SideName.vue'

const { commissions } = defineProps<{ commissions: Commission[] }>()
const campaign = useCampaign()
const statusOf = useCommissionStatuses(() => commissions)

const priceOf = ({ closed, priceCp }: Commission) => (closed?.how === 'delivered' ? closed.paidCp : priceCp)
const columns: Columns<Commission> = [
  { label: 'Order', slot: 'order', sortBy: ({ name }) => name, class: 'min-w-36' },
  numberColumn('Price', priceOf, { slot: 'price' }),
  dateColumn('Deadline', ({ deadline }) => deadline, { none: 'None' }),
  { label: 'Status', slot: 'status', sortBy: (each) => MARKS[statusOf(each).mark] },
]
</script>

<template>
  <DataTable
    :rows="commissions"
    :columns
    :at-once="15"
    empty="No commission is open. Take one when a customer orders something, with a price, a deposit and a deadline."
  >
    <template #order="{ row: each }">
      <RecordLink :id="each.id" class="font-semibold" />
      <div class="text-xs text-muted">for <SideName :of="each" :account="each.customer" /></div>
    </template>
    <template #price="{ row: each }">
      {{ campaign.money(priceOf(each)) }}
      <div v-if="!each.closed && each.depositCp > 0" class="text-xs text-muted">
        {{ campaign.money(each.depositCp) }} paid
      </div>
    </template>
    <template #status="{ row: each }"><CommissionMark :status="statusOf(each)" /></template>
    <template #actions="{ row: each }">
      <ActionButton
        v-if="!each.closed"
        label="Deliver"
        :about="each.name"
        v-bind="IN_ROW"
        @click="void openDelivery(each.id)"
      />
    </template>
  </DataTable>
</template>
