<script setup lang="ts">
import { computed } from 'vue'
import { STATUS_WORDS } from '@shared/campaign/projects'
import { routeOf } from '@/composables/routes'
import { useCampaign } from '@/stores/campaign'
import { placeOf, stretch, type Span, type TimelineRow } from './timeline'

const { row, span } = defineProps<{ row: TimelineRow; span: Span }>()
const campaign = useCampaign()
const deadline = computed(() => row.project.deadline)
const whyNot = computed(() => {
  const { project, status, why, outlook } = row
  if (project.paused) return STATUS_WORDS[status]
  const reason = outlook?.stops?.why ?? why
  return reason ? campaign.words(reason) : outlook === undefined ? '' : 'Not begun within this period'
})
</script>

<template>
  <div class="relative h-5">
    <RouterLink
      v-if="row.begins !== null"
      :to="routeOf(row.project.id)!"
      :aria-label="`Open ${row.project.title}`"
      :title="`${row.project.title}, from ${campaign.calendar.format(row.begins)}`"
      tabindex="-1"
      class="absolute inset-y-0.5 min-w-1.5 rounded-sm bg-primary/25 hover:ring-2 hover:ring-primary"
      :style="stretch(span, row.begins, row.late ?? span.to)"
    >
      <span
        class="block h-full min-w-1.5 rounded-sm bg-primary"
        :class="{ 'rounded-e-none mask-r-from-80%': row.likely === null }"
        :style="{ width: placeOf({ from: row.begins, to: row.late ?? span.to }, (row.likely ?? span.to) + 1) }"
      />
    </RouterLink>
    <span v-else class="absolute inset-0 truncate text-xs text-muted" :title="whyNot">{{ whyNot }}</span>
    <span
      v-if="deadline !== null && deadline >= span.from && deadline <= span.to"
      class="pointer-events-none absolute -inset-y-1 w-0.5 bg-inverted"
      :style="{ left: placeOf(span, deadline + 1) }"
    />
  </div>
</template>
