<script setup lang="ts">
import { computed } from 'vue'
import { comingUp, daysOffText } from '@shared/campaign/time'
import RecordLink from '@/components/RecordLink.vue'
import { useCampaign } from '@/stores/campaign'
import LatestSession from '../sessions/LatestSession.vue'
import { useSessions } from '../sessions/sessions'

const MOST_COMING = 5

const campaign = useCampaign()
const sessions = useSessions()
const session = computed(() => sessions.value.at(-1))
const coming = computed(() => comingUp(campaign.state).slice(0, MOST_COMING))
</script>

<template>
  <div
    v-if="session || coming.length > 0"
    class="card rows grid divide-default max-md:divide-y md:max-xl:auto-cols-fr md:max-xl:grid-flow-col md:max-xl:divide-x xl:divide-y"
  >
    <section v-if="coming.length > 0" aria-label="Coming up" class="min-w-0 space-y-1 p-3 text-sm">
      <h2 class="caption">Coming up</h2>
      <ul class="space-y-0.5">
        <li v-for="({ day, name, project }, index) in coming" :key="index" class="flex justify-between gap-3">
          <span v-if="project" class="truncate">Due: <RecordLink :id="project" /></span>
          <span v-else class="truncate text-highlighted">{{ name }}</span>
          <span
            class="shrink-0"
            :class="day < campaign.today ? 'font-semibold text-warning' : 'text-muted'"
            :title="campaign.calendar.format(day)"
            >{{ daysOffText(day - campaign.today) }}</span
          >
        </li>
      </ul>
    </section>
    <LatestSession v-if="session" :session />
  </div>
</template>
