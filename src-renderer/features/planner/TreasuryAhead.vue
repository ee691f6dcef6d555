<script setup lang="ts">
import { computed, defineAsyncComponent, onScopeDispose, ref, shallowRef } from 'vue'
import {
  chanceText,
  TREASURY_RUNS,
  treasuryForecast,
  type TreasuryForecast,
  type TreasuryRun,
} from '@shared/campaign/forecast'
import { counted } from '@shared/core/words'
import FactList from '@/components/FactList.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import PageSection from '@/components/PageSection.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW, usualAccount } from '../business/defaults'
import { useLatest } from './latest'
import { PlannerWorker } from './worker-client'

const TreasuryChart = defineAsyncComponent(() => import('../business/TreasuryChart.vue'))

const { lastDay } = defineProps<{ lastDay: number }>()
const campaign = useCampaign()
const account = ref(usualAccount())
const forecast = shallowRef<TreasuryForecast | null>(null)
const isCertain = ref(false)

// It has a worker of its own, so that its long runs hold up no project's dates.
const worker = new PlannerWorker()
onScopeDispose(() => worker.stop())
const { pending, failure, cancel } = useLatest(
  () => ({ state: campaign.state, id: account.value, until: lastDay }),
  async ({ state, id, until }, signal) => {
    forecast.value = null
    const runs: TreasuryRun[] = []
    while (runs.length < TREASURY_RUNS && runs[0]?.rolled !== false) {
      const run = await worker.ask(state, signal, (planner) => planner.treasury(id, until, runs.length))
      if (!run) continue
      runs.push(run)
      isCertain.value = !runs[0]!.rolled
      forecast.value = treasuryForecast(state, until, runs)
    }
  },
)

const balances = computed(() => forecast.value?.range.map((each) => ({ ...each, cp: each.likelyCp })) ?? [])
const facts = computed(() => {
  const { range, chanceDry, dryOn } = forecast.value!
  const { lowCp, likelyCp, highCp } = range.at(-1)!
  return {
    [`Likely on ${campaign.calendar.format(lastDay)}`]: campaign.money(likelyCp),
    ...(lowCp < highCp && { 'Eight times in ten': `${campaign.money(lowCp)} to ${campaign.money(highCp)}` }),
    'Runs dry': chanceDry > 0 ? chanceText(chanceDry) : isCertain.value ? 'No' : 'Not in any simulation',
    ...(dryOn !== null && { 'Usually on': campaign.calendar.format(dryOn) }),
  }
})
</script>

<template>
  <PageSection title="The treasury ahead">
    <template #actions>
      <UButton v-if="pending" label="Stop" v-bind="IN_ROW" @click="cancel" />
      <div class="w-56"><ChoiceInput v-model="account" :options="accountOptions()" aria-label="Purse" /></div>
    </template>
    <p v-if="failure" role="alert" class="text-error">{{ failure }}</p>
    <p v-else-if="!forecast" class="text-muted">{{ pending ? 'Simulating…' : 'Stopped.' }}</p>
    <template v-else>
      <FactList :facts />
      <div class="mt-4 h-48"><TreasuryChart :balances /></div>
      <p class="mt-2 text-xs text-muted">
        {{ isCertain ? 'No dice affect this.' : `From ${counted(forecast.runs, 'run')}${pending ? ' so far' : ''}.` }}
        Standing orders, sales and charges go on, and you take no action, so no commission is delivered. It runs dry
        when it leaves a charge unpaid or holds up work.
      </p>
    </template>
  </PageSection>
</template>
