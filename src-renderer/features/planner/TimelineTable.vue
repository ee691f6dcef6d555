<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { calendarTicks, chanceText, LATE, shortSentence } from '@shared/campaign/forecast'
import type { Day } from '@shared/core/calendar'
import RecordLink from '@/components/RecordLink.vue'
import type { Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import type { RowSource } from '@/components/table/table-rows'
import { useCampaign } from '@/stores/campaign'
import { placeOf, spanOf, type TimelineRow } from './timeline'
import TimelineBar from './TimelineBar.vue'

/** `rows` are those that the table has been given so far, which set the span of the axis. */
const { rows, lastDay } = defineProps<{ source: RowSource<TimelineRow>; rows: TimelineRow[]; lastDay: Day }>()
const campaign = useCampaign()
const { width } = useElementSize(useTemplateRef('axis'))

const PIXELS_FOR_A_TICK = 90
const span = computed(() => spanOf(rows, campaign.today, lastDay))
const ticks = computed(() => {
  const { from, to } = span.value
  const most = Math.max(2, Math.floor(width.value / PIXELS_FOR_A_TICK))
  // A label too near the end would be cut off.
  return calendarTicks(campaign.calendar, from, to, most).filter(
    ({ day }) => to + 1 - day >= (0.8 * (to + 1 - from)) / most,
  )
})
const anyDeadline = computed(() => campaign.queueEntries.some(({ project }) => project.deadline !== null))
const dateText = (day: Day | null) => (day === null ? 'No date' : campaign.calendar.format(day))
const shortText = ({ outlook }: TimelineRow) => campaign.words((outlook && shortSentence(outlook)) ?? '')

const columns = computed((): Columns<TimelineRow> => [
  { label: 'Project', sortBy: ({ project }) => project.title, headClass: 'w-44' },
  { label: 'Days of work', slot: 'days', unlabelled: true, headClass: 'min-w-48 pb-0!' },
  { label: 'Finish date', figure: true, sortBy: ({ outlook }) => outlook?.likelyDay, headClass: 'w-px' },
  anyDeadline.value && { label: 'On time', figure: true, sortBy: ({ outlook }) => outlook?.inTime, headClass: 'w-px' },
])
</script>

<template>
  <DataTable :rows="source" :at-once="60" :columns :row-key="({ project }) => project.id">
    <template #days-head
      ><div ref="axis" aria-hidden="true" class="relative h-7 overflow-hidden font-normal tracking-normal normal-case">
        <span
          v-for="{ day, label } in ticks"
          :key="day"
          class="absolute inset-y-0 border-s border-accented ps-1"
          :style="{ left: placeOf(span, day) }"
          >{{ label }}</span
        >
      </div>
    </template>
    <template #row="{ row, previous, sorted }"
      ><tr v-if="!sorted && row.project.crafter !== previous?.project.crafter" class="bg-muted">
        <td colspan="4" class="py-1! font-serif text-lg font-semibold">
          <RecordLink :id="row.project.crafter" />
        </td>
      </tr>
      <tr class="*:align-middle!">
        <td>
          <div class="w-40 xl:w-52">
            <RecordLink :id="row.project.id" /><RecordLink
              v-if="sorted"
              :id="row.project.crafter"
              class="block text-xs text-muted"
            />
          </div>
        </td>
        <td>
          <TimelineBar :row :span />
          <p v-if="shortText(row)" class="mt-1 text-xs text-error">{{ shortText(row) }}</p>
        </td>
        <td class="figure py-1! leading-tight">
          <template v-if="row.outlook">
            <p data-date="likely">{{ dateText(row.outlook.likelyDay) }}</p>
            <p v-if="row.outlook.lateDay !== row.outlook.likelyDay" class="text-xs text-muted" data-date="late">
              {{ dateText(row.outlook.lateDay) }}
            </p>
          </template>
        </td>
        <td
          v-if="anyDeadline"
          class="figure"
          :title="row.project.deadline === null ? undefined : `Due ${dateText(row.project.deadline)}`"
        >
          <span
            v-if="row.outlook && row.outlook.inTime !== null"
            class="font-semibold"
            :class="row.outlook.inTime >= LATE ? 'text-success' : 'text-error'"
            >{{ chanceText(row.outlook.inTime) }}</span
          >
          <span v-else-if="row.outlook && row.project.deadline !== null" class="text-muted">Too far off</span>
        </td>
      </tr>
    </template>
  </DataTable>
  <div class="flex flex-wrap items-center gap-x-5 gap-y-1 border-t border-muted px-3 py-2 text-xs text-muted">
    <span><span class="me-1.5 inline-block h-2.5 w-5 rounded-sm bg-primary" />Likely: done half the time</span>
    <span><span class="me-1.5 inline-block h-2.5 w-5 rounded-sm bg-primary/25" />Late: done nine times in ten</span>
    <span v-if="anyDeadline"><span class="me-1.5 inline-block h-3 w-0.5 bg-inverted" />Deadline</span>
  </div>
</template>
