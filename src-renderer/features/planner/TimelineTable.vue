<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { groupBy } from 'es-toolkit'
import { computed, useTemplateRef } from 'vue'
import { calendarTicks, chanceText, LATE, type GuildForecast } from '@shared/campaign/forecast'
import type { Day } from '@shared/core/calendar'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { placeOf, spanOf, timelineRows } from './timeline'
import TimelineBar from './TimelineBar.vue'

const { forecast } = defineProps<{ forecast: GuildForecast }>()
const campaign = useCampaign()
const { width } = useElementSize(useTemplateRef('axis'))

const PIXELS_FOR_A_TICK = 90
const ROWS_AT_FIRST = 60
const rows = computed(() => timelineRows(campaign.queueEntries, forecast, campaign.nameOf))
const pages = useFirstRows(() => rows.value, ROWS_AT_FIRST)
const queues = computed(() => groupBy(pages.rows.value, ({ project }) => project.crafter))
const span = computed(() => spanOf(rows.value, campaign.today, forecast.lastDay))
const ticks = computed(() => {
  const { from, to } = span.value
  const most = Math.max(2, Math.floor(width.value / PIXELS_FOR_A_TICK))
  // A label too near the end would be cut off.
  return calendarTicks(campaign.calendar, from, to, most).filter(
    ({ day }) => to + 1 - day >= (0.8 * (to + 1 - from)) / most,
  )
})
const anyDeadline = computed(() => campaign.queueEntries.some(({ project }) => project.deadline !== null))
const dateText = (day: Day | null) => (day === null ? 'Later' : campaign.calendar.format(day))
</script>

<template>
  <table class="ruled">
    <thead>
      <tr>
        <th class="w-44">Project</th>
        <th class="min-w-48 pb-0!">
          <span class="sr-only">Days of work</span>
          <div
            ref="axis"
            aria-hidden="true"
            class="relative h-7 overflow-hidden font-normal tracking-normal normal-case"
          >
            <span
              v-for="{ day, label } in ticks"
              :key="day"
              class="absolute inset-y-0 border-s border-accented ps-1"
              :style="{ left: placeOf(span, day) }"
              >{{ label }}</span
            >
          </div>
        </th>
        <th class="figure w-px">Likely, and late</th>
        <th v-if="anyDeadline" class="figure w-px">In time</th>
      </tr>
    </thead>
    <tbody v-for="(queue, crafter) in queues" :key="crafter">
      <tr class="bg-muted">
        <td colspan="4" class="py-1! font-serif text-lg font-semibold">
          <RecordLink :id="crafter" />
        </td>
      </tr>
      <tr v-for="row in queue" :key="row.project.id" class="*:align-middle!">
        <td>
          <div class="w-40 xl:w-52"><RecordLink :id="row.project.id" /></div>
        </td>
        <td><TimelineBar :row :span /></td>
        <td class="figure py-1! leading-tight">
          <p v-if="row.begins !== null || row.likely !== null" data-date="likely">{{ dateText(row.likely) }}</p>
          <p v-if="row.likely !== null && row.late !== row.likely" class="text-xs text-muted" data-date="late">
            {{ dateText(row.late) }}
          </p>
        </td>
        <td
          v-if="anyDeadline"
          class="figure"
          :title="row.project.deadline === null ? undefined : `Due ${dateText(row.project.deadline)}`"
        >
          <span
            v-if="row.inTime !== null"
            class="font-semibold"
            :class="row.inTime >= LATE ? 'text-success' : 'text-error'"
            >{{ chanceText(row.inTime) }}</span
          >
          <span v-else-if="row.project.deadline !== null" class="text-muted">Too far off</span>
        </td>
      </tr>
    </tbody>
  </table>
  <ShowMore :pages />
  <div class="flex flex-wrap items-center gap-x-5 gap-y-1 border-t border-muted px-3 py-2 text-xs text-muted">
    <span><span class="me-1.5 inline-block h-2.5 w-5 rounded-sm bg-primary" />Likely: done half the time</span>
    <span><span class="me-1.5 inline-block h-2.5 w-5 rounded-sm bg-primary/25" />Late: done nine times in ten</span>
    <span v-if="anyDeadline"><span class="me-1.5 inline-block h-3 w-0.5 bg-inverted" />Deadline</span>
  </div>
</template>
