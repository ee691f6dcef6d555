<script setup lang="ts">
import { owedOn } from '@shared/campaign/business'
import type { Loan } from '@shared/campaign/records'
import ShowMore from '@/components/ShowMore.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from './defaults'
import { openSettleLoan } from './open'
import SideName from './SideName.vue'

const { loans } = defineProps<{ loans: Loan[] }>()
const campaign = useCampaign()
const pages = useFirstRows(() => loans, 20)

const datesOf = ({ charge, madeOn, dueOn }: Loan) =>
  `${charge ? 'In arrears since' : 'Since'} ${campaign.calendar.format(madeOn)}${dueOn === null ? '' : `, due ${campaign.calendar.format(dueOn)}`}`
</script>

<template>
  <p v-if="loans.length === 0" class="p-4 text-muted">Nobody owes anything.</p>
  <table v-else class="ruled">
    <thead>
      <tr>
        <th>For</th>
        <th>Owed by</th>
        <th>Owed to</th>
        <th class="figure">Still owed</th>
        <th><span class="sr-only">Actions</span></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="loan in pages.rows.value" :key="loan.id">
        <td>
          <span class="font-semibold text-highlighted wrap-anywhere">{{ loan.name }}</span>
          <div class="text-xs text-muted">{{ datesOf(loan) }}</div>
        </td>
        <td><SideName :of="loan" :account="loan.borrower" /></td>
        <td><SideName :of="loan" :account="loan.lender" /></td>
        <td class="figure">
          {{ owedOn(loan) > 0 ? campaign.money(owedOn(loan)) : 'Settled' }}
          <div v-if="owedOn(loan) < loan.lentCp" class="text-xs text-muted">of {{ campaign.money(loan.lentCp) }}</div>
          <div v-if="loan.forgivenCp > 0" class="text-xs text-muted">
            {{ campaign.money(loan.forgivenCp) }} forgiven
          </div>
        </td>
        <td class="figure space-x-2">
          <template v-if="owedOn(loan) > 0">
            <UButton label="Repay" v-bind="IN_ROW" @click="void openSettleLoan(loan.id, 'repay')" />
            <UButton label="Forgive" v-bind="IN_ROW" @click="void openSettleLoan(loan.id, 'forgive')" />
          </template>
        </td>
      </tr>
    </tbody>
  </table>
  <ShowMore :pages />
</template>
