<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { totalsByCause } from '@shared/campaign/business'
import { dayOf } from '@shared/core/calendar'
import { formatNumber } from '@shared/core/words'
import { PROFIT_NOTE, type Review } from '@shared/handouts/parts/review'
import FactList from '@/components/FactList.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'

const TreasuryChart = defineAsyncComponent(() => import('../business/TreasuryChart.vue'))

const { review } = defineProps<{ review: Review }>()
const campaign = useCampaign()
const coin = (cp: number) => (cp === 0 ? '–' : campaign.money(cp))
const totals = computed(() => ({
  'Opening balance': campaign.money(review.statement.openingCp),
  Received: campaign.money(review.statement.inCp),
  'Paid out': campaign.money(review.statement.outCp),
  'Closing balance': campaign.money(review.statement.closingCp),
}))
const causes = computed(() => totalsByCause(review.statement.lines))
const pages = useFirstRows(() => review.crafters, 30)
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
    <p v-if="causes.length === 0" class="p-4 text-muted">No coin came in or went out.</p>
    <table v-else class="ruled">
      <thead>
        <tr>
          <th>Cause</th>
          <th class="figure">Entries</th>
          <th class="figure">In</th>
          <th class="figure">Out</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ cause, count, inCp, outCp }, place) in causes" :key="place">
          <td class="wrap-anywhere">{{ campaign.words(cause) }}</td>
          <td class="figure">{{ formatNumber(count) }}</td>
          <td class="figure">{{ coin(inCp) }}</td>
          <td class="figure">{{ coin(outCp) }}</td>
        </tr>
      </tbody>
    </table>
  </PageSection>

  <PageSection v-if="review.crafters.length > 0" title="Crafters" flush>
    <table class="ruled">
      <thead>
        <tr>
          <th>Crafter</th>
          <th v-for="label in ['Pieces', 'Revenue', 'Costs', 'Profit']" :key="label" class="figure">{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in pages.rows.value" :key="row.id">
          <td><RecordLink :id="row.id" /></td>
          <td class="figure">{{ formatNumber(row.pieces) }}</td>
          <td class="figure">{{ coin(row.takenCp) }}</td>
          <td class="figure">{{ coin(row.costCp) }}</td>
          <td class="figure font-semibold" :class="{ 'text-error': row.profitCp < 0 }">{{ coin(row.profitCp) }}</td>
        </tr>
      </tbody>
    </table>
    <ShowMore :pages />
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
