<script setup lang="ts">
import { computed } from 'vue'
import { marketText, policyText } from '@shared/campaign/trade'
import AfterPaint from '@/components/AfterPaint.vue'
import ActionButton from '@/components/ActionButton.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import RowButton from '@/components/RowButton.vue'
import { act } from '@/composables/notices'
import { accountOptions, characterOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { QUIET } from '../business/defaults'
import { openMarket, openPolicy, openStandingOrder } from './open'
import ProspectSection from './ProspectSection.vue'
import StandingOrderList from './StandingOrderList.vue'

const campaign = useCampaign()
const markets = computed(() => Object.values(campaign.state.markets))
// Every guild is listed, and a character once they have a policy.
const accounts = computed(() => {
  const withPolicy = new Set(Object.values(campaign.state.policies).map(({ account }) => account))
  return accountOptions().flatMap(({ value }) => (withPolicy.has(value) || value in campaign.state.guilds ? value : []))
})
</script>

<template>
  <PageHeader title="Standing orders">
    <ActionButton label="Give a standing order" icon="i-lucide-plus" @click="void openStandingOrder()" />
  </PageHeader>

  <PageSection title="Orders" flush
    ><StandingOrderList :orders="Object.values(campaign.state.standingOrders)"
  /></PageSection>

  <AfterPaint><ProspectSection v-if="characterOptions().length > 0" /></AfterPaint>

  <PageSection v-if="accounts.length > 0" title="Selling and upkeep" flush>
    <ul class="divide-y divide-muted">
      <li v-for="account in accounts" :key="account" class="flex items-center gap-3 px-4 py-2">
        <p class="min-w-0 flex-1 wrap-anywhere">
          <RecordLink :id="account" class="font-semibold" />
          <span class="block text-sm text-muted">{{ policyText(campaign.state, account) }}</span>
        </p>
        <RowButton
          icon="i-lucide-pencil"
          :label="`Change the policy of ${campaign.nameOf(account)}`"
          @click="void openPolicy(account)"
        />
      </li>
    </ul>
  </PageSection>

  <PageSection title="Markets" flush>
    <template #actions
      ><ActionButton label="Describe a market" icon="i-lucide-plus" v-bind="QUIET" @click="void openMarket()"
    /></template>
    <p v-if="markets.length === 0" class="p-4 text-muted">
      With no market, goods sell at their value, in any number. A market can pay less, and take only so much in a week.
    </p>
    <ul v-else class="divide-y divide-muted">
      <li v-for="market in markets" :key="market.id" class="flex items-center gap-1 px-4 py-2">
        <p class="min-w-0 flex-1 wrap-anywhere">
          <span class="font-semibold text-highlighted">{{ market.name }}</span>
          <span class="block text-sm text-muted">{{ marketText(market) }}</span>
        </p>
        <RowButton icon="i-lucide-pencil" :label="`Edit ${market.name}`" @click="void openMarket(market.id)" />
        <RowButton
          icon="i-lucide-x"
          :label="`Remove ${market.name}`"
          @click="void act({ type: 'market.remove', id: market.id })"
        />
      </li>
    </ul>
  </PageSection>
</template>
