<script setup lang="ts">
import { owedOn } from '@shared/campaign/business'
import type { Loan } from '@shared/campaign/records'
import ActionButton from '@/components/ActionButton.vue'
import { numberColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from './defaults'
import { openSettleLoan } from './open'
import { sideText } from './side-text'
import SideName from './SideName.vue'

defineProps<{ loans: Loan[] }>()
const campaign = useCampaign()

const datesOf = ({ charge, madeOn, dueOn }: Loan) =>
  `${charge ? 'In arrears since' : 'Since'} ${campaign.calendar.format(madeOn)}${dueOn === null ? '' : `, due ${campaign.calendar.format(dueOn)}`}`

const columns: Columns<Loan> = [
  { label: 'For', slot: 'loan', sortBy: ({ name }) => name },
  { label: 'Owed by', slot: 'borrower', sortBy: (loan) => sideText(loan, loan.borrower) },
  { label: 'Owed to', slot: 'lender', sortBy: (loan) => sideText(loan, loan.lender) },
  numberColumn('Still owed', owedOn, { slot: 'owed' }),
]
</script>

<template>
  <DataTable :rows="loans" :columns :at-once="15" empty="Nobody owes anything.">
    <template #loan="{ row: loan }">
      <span class="font-semibold text-highlighted">{{ loan.name }}</span>
      <div class="text-xs text-muted">{{ datesOf(loan) }}</div>
    </template>
    <template #borrower="{ row: loan }"><SideName :of="loan" :account="loan.borrower" /></template>
    <template #lender="{ row: loan }"><SideName :of="loan" :account="loan.lender" /></template>
    <template #owed="{ row: loan }">
      {{ owedOn(loan) > 0 ? campaign.money(owedOn(loan)) : 'Settled' }}
      <div v-if="owedOn(loan) < loan.lentCp" class="text-xs text-muted">of {{ campaign.money(loan.lentCp) }}</div>
      <div v-if="loan.forgivenCp > 0" class="text-xs text-muted">{{ campaign.money(loan.forgivenCp) }} forgiven</div>
    </template>
    <template #actions="{ row: loan }">
      <template v-if="owedOn(loan) > 0">
        <ActionButton label="Repay" :about="loan.name" v-bind="IN_ROW" @click="void openSettleLoan(loan.id, 'repay')" />
        <ActionButton
          label="Forgive"
          :about="loan.name"
          v-bind="IN_ROW"
          @click="void openSettleLoan(loan.id, 'forgive')"
        />
      </template>
    </template>
  </DataTable>
</template>
