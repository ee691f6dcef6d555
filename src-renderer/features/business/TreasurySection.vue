<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { balancesSince } from '@shared/campaign/accounts'
import ActionButton from '@/components/ActionButton.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import PageSection from '@/components/PageSection.vue'
import { ledgerEntries } from '@/composables/history'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import BalanceText from '../money/BalanceText.vue'
import { QUIET, usualAccount } from './defaults'
import { useLongRead } from './long-read'
import ReadProgress from './ReadProgress.vue'
import { useSpan } from './spans'

const TreasuryChart = defineAsyncComponent(() => import('./TreasuryChart.vue'))

const campaign = useCampaign()
const account = ref(usualAccount())
const { span, from, options } = useSpan('year')

const statement = computed(() => ({
  path: '/handouts/treasury',
  query: { subject: account.value, ...(from.value > 0 ? { from: from.value } : { span: 'all' }) },
}))

const { result: balances, progress } = useLongRead(
  () => ({ state: campaign.state, id: account.value, from: from.value }),
  ({ state, id, from }, paced) => balancesSince(state, id, from, paced(ledgerEntries({ about: [id], from }))),
)
</script>

<template>
  <PageSection title="Treasury">
    <template #actions>
      <div class="w-56"><ChoiceInput v-model="account" :options="accountOptions()" aria-label="Purse" /></div>
      <div class="w-36"><ChoiceInput v-model="span" :options aria-label="Period" /></div>
      <ActionButton label="Statement" icon="i-lucide-printer" v-bind="QUIET" :to="statement" />
    </template>
    <div class="flex flex-wrap items-center justify-between gap-2">
      <BalanceText :account class="font-serif text-3xl font-semibold text-highlighted" data-testid="balance" />
      <ReadProgress v-bind="progress" />
    </div>
    <p v-if="campaign.today === 0" class="text-sm text-muted">Its chart begins once a day has passed.</p>
    <div
      v-else
      class="mt-2 h-48 transition-opacity delay-150"
      :class="{ 'opacity-50': progress.pending }"
      :aria-busy="progress.pending"
    >
      <TreasuryChart v-if="balances && balances.length > 1" :balances />
    </div>
  </PageSection>
</template>
