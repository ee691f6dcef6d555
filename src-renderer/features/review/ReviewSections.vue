<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { totalsByCause } from '@shared/campaign/business'
import { dayOf } from '@shared/core/calendar'
import { PROFIT_NOTE, type Review } from '@shared/handouts/parts/review'
import FactList from '@/components/FactList.vue'
import PageSection from '@/components/PageSection.vue'
import { moneyColumn, numberColumn, recordColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { useCampaign } from '@/stores/campaign'

const TreasuryChart = defineAsyncComponent(() => import('../business/TreasuryChart.vue'))

const { review } = defineProps<{ review: Review }>()
const campaign = useCampaign()
const totals = computed(() => ({
  'Opening balance': campaign.money(review.statement.openingCp),
  Received: campaign.money(review.statement.inCp),
  'Paid out': campaign.money(review.statement.outCp),
  'Closing balance': campaign.money(review.statement.closingCp),
}))
const causes = computed(() => totalsByCause(campaign.state, review.statement.lines))

const causeColumns: Columns<(typeof causes.value)[number]> = [
  { label: 'Category', text: ({ cause }) => campaign.words(cause) },
  numberColumn('Entries', ({ count }) => count),
  moneyColumn('In', ({ inCp }) => inCp, { quietZero: true }),
  moneyColumn('Out', ({ outCp }) => outCp, { quietZero: true }),
]

const crafterColumns: Columns<Review['crafters'][number]> = [
  recordColumn('Crafter', ({ id }) => id),
  numberColumn('Pieces', ({ pieces }) => pieces),
  moneyColumn('Revenue', ({ takenCp }) => takenCp, { quietZero: true }),
  moneyColumn('Costs', ({ costCp }) => costCp, { quietZero: true }),
  moneyColumn('Profit', ({ profitCp }) => profitCp, {
    quietZero: true,
    class: ({ profitCp }) => (profitCp < 0 ? 'font-semibold text-error' : 'font-semibold'),
  }),
]
</script>

<template>
  <PageSection :title="`The treasury of ${campaign.nameOf(review.statement.account)}`">
    <FactList :facts="totals" />
    <div v-if="review.balances.length > 1" class="mt-4 h-48"><TreasuryChart :balances="review.balances" /></div>
  </PageSection>

  <PageSection v-if="review.toLookAt.length > 0" title="What to look at">
    <ul class="list-disc space-y-1 ps-5 wrap-anywhere">
      <li v-for="(text, place) in review.toLookAt" :key="place">{{ campaign.words(text) }}</li>
    </ul>
  </PageSection>

  <PageSection title="Income and costs" flush>
    <DataTable :rows="causes" :columns="causeColumns" empty="No coin came in or went out." />
  </PageSection>

  <PageSection v-if="review.crafters.length > 0" title="Crafters" flush>
    <DataTable :rows="review.crafters" :columns="crafterColumns" />
    <p class="border-t border-muted px-4 py-2 text-sm text-muted">{{ PROFIT_NOTE }}</p>
  </PageSection>

  <PageSection v-if="review.promotions.length > 0" title="Promotions">
    <ul class="space-y-1 wrap-anywhere">
      <li v-for="({ at, text }, place) in review.promotions" :key="place">
        <span class="text-muted">{{ campaign.calendar.format(dayOf(at)) }}:</span> {{ campaign.words(text) }}
      </li>
    </ul>
  </PageSection>
</template>
