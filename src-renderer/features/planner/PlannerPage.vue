<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, ref } from 'vue'
import { FORECAST_RUNS } from '@shared/campaign/forecast'
import { counted, formatNumber } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { useOutlooks } from './outlook'
import { usePurses } from './purses'
import { byCrafter, timelineRow } from './timeline'
import PurseTable from './PurseTable.vue'
import TimelineTable from './TimelineTable.vue'
import TreasuryAhead from './TreasuryAhead.vue'

const SPANS = [1, 2, 5, 10, 25].map((value) => ({ value, label: `${counted(value, 'year')} ahead` }))
const campaign = useCampaign()
const years = useLocalStorage('forecastYears', 2)
const lastDay = computed(() => campaign.calendar.addYears(campaign.today, years.value))

const ROWS_AT_FIRST = 60
const entries = computed(() => byCrafter(campaign.queueEntries, campaign.nameOf))
const pages = useFirstRows(() => entries.value, ROWS_AT_FIRST)
// Dates are worked out only for the rows that are drawn, until sorting needs them all.
const needsAll = ref(false)
const wanted = computed(() => (needsAll.value ? entries : pages.rows).value)
const dates = useOutlooks(() => ({
  state: campaign.state,
  projects: new Map(wanted.value.flatMap(({ project }) => (project.paused ? [] : [[project.id, project]]))),
}))
const rows = computed(() =>
  wanted.value.map((entry) => timelineRow(entry, dates.outlooks.value.get(entry.project.id), lastDay.value)),
)
async function readAll() {
  needsAll.value = true
  return rows.value
}
const firstRows = { ...pages, rows, readAll }
const money = usePurses(() => ({ state: campaign.state, lastDay: lastDay.value }))
const { forecast } = money

const tasks = [dates, money]
const pending = computed(() => tasks.some((task) => task.pending.value))
const failure = computed(() => dates.failure.value ?? money.failure.value)
const cancel = () => tasks.forEach((task) => task.cancel())
const rerun = () => tasks.forEach((task) => task.rerun())
const isUnfinished = computed(
  () =>
    runs.value < FORECAST_RUNS ||
    rows.value.some(({ project, outlook }) => !project.paused && outlook !== null && !outlook?.settled),
)

const anyWork = computed(() => campaign.queueEntries.length > 0)
// A guild's coin, or coin that moves with no work queued, is worth following past the end of the queues.
const hasTreasury = computed(() => {
  const { guilds, standingOrders, recurring } = campaign.state
  const inUse = [
    ...Object.values(guilds).filter(({ archived }) => !archived),
    ...Object.values(recurring).filter(({ stopped }) => !stopped),
  ]
  return campaign.usesCoin && inUse.length + Object.keys(standingOrders).length > 0
})
const runs = computed(() => forecast.value?.runs ?? 0)
const status = computed(() => {
  if (runs.value === 0) return pending.value ? 'Simulating…' : 'Cancelled.'
  const sofar = runs.value < FORECAST_RUNS ? ` of ${formatNumber(FORECAST_RUNS)}` : ''
  return `Money is an estimate from ${formatNumber(runs.value)}${sofar} runs of the whole guild’s work, up to ${campaign.calendar.format(lastDay.value)}.`
})
</script>

<template>
  <div class="space-y-6">
    <PageHeader title="Planner" lead="When the work will be done, and whether the money will last.">
      <USelect v-if="anyWork || hasTreasury" v-model="years" :items="SPANS" aria-label="How far to look" class="w-40" />
      <ActionButton to="/compare" label="Compare systems" icon="i-lucide-scale" color="neutral" variant="outline" />
    </PageHeader>

    <EmptyState
      v-if="!anyWork"
      icon="i-lucide-chart-gantt"
      title="Nothing to plan yet"
      text="Queue a project, and its dates and what it will need appear here."
    >
      <ActionButton to="/projects" label="Go to Projects" />
    </EmptyState>
    <template v-else>
      <div class="flex min-h-8 flex-wrap items-center gap-3 text-sm text-muted" :aria-busy="pending">
        <p v-if="failure" role="alert" class="text-error">{{ failure }}</p>
        <p v-else :data-runs="runs">{{ status }}</p>
        <template v-if="pending">
          <UProgress :model-value="runs" :max="FORECAST_RUNS" size="sm" class="w-28" />
          <UButton label="Cancel" size="sm" color="neutral" variant="outline" @click="cancel" />
        </template>
        <ActionButton
          v-else-if="isUnfinished"
          label="Run again"
          size="sm"
          color="neutral"
          variant="outline"
          @click="rerun"
        />
      </div>
      <PageSection title="Timeline" flush>
        <TimelineTable :rows :source="needsAll ? rows : firstRows" :last-day />
      </PageSection>
      <PageSection v-if="forecast && campaign.usesCoin" title="Money" flush
        ><PurseTable :purses="forecast.purses"
      /></PageSection>
    </template>
    <TreasuryAhead v-if="hasTreasury" :last-day />
  </div>
</template>
