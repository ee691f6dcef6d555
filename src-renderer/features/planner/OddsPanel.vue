<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { chanceText, datesSentence, precisionSentence } from '@shared/campaign/forecast'
import { hasBegun, type Project } from '@shared/campaign/records'
import { useCampaign } from '@/stores/campaign'
import ChanceList from './ChanceList.vue'
import OddsSummary from './OddsSummary.vue'
import { useOutlook } from './outlook'

/** `stalled`: it cannot be worked today, so its dates say only what would happen if it could. */
const { project, stalled } = defineProps<{ project: Project; stalled?: boolean }>()
const ChanceChart = defineAsyncComponent(() => import('./ChanceChart.vue'))
const campaign = useCampaign()
const { outlook, stale, failure } = useOutlook(() => ({ state: campaign.state, project }))
const charted = computed(() =>
  outlook.value?.curve.some(({ chance }) => chance > 0.001 && chance < outlook.value!.success - 0.001),
)
const isForegone = computed(
  () => outlook.value?.time.certain && outlook.value.cost.certain && outlook.value.success === 1,
)
</script>

<template>
  <div class="space-y-3" :aria-busy="stale">
    <div v-if="outlook" class="space-y-3 transition-opacity delay-150" :class="{ 'italic opacity-85': stale }">
      <OddsSummary :outlook :begun="hasBegun(project)" :priced="campaign.usesCoin" />
      <p class="font-semibold text-highlighted" data-odds="dates">
        {{ campaign.words(datesSentence(outlook, stalled)) }}
      </p>
      <figure v-if="charted">
        <figcaption class="caption">Chance of being done by each date</figcaption>
        <div class="h-36"><ChanceChart :curve="outlook.curve" :deadline="project.deadline" /></div>
      </figure>
    </div>
    <p v-else class="text-sm text-muted">
      {{
        stale
          ? 'Working out the odds…'
          : (failure ?? 'This job has no odds yet: it cannot be worked as things stand, or is too long to foretell.')
      }}
    </p>
    <template v-if="outlook">
      <p v-if="outlook.inTime !== null && project.deadline !== null" data-odds="deadline">
        Chance of being done by {{ campaign.calendar.format(project.deadline) }}:
        <strong class="text-highlighted">{{ chanceText(outlook.inTime) }}</strong>
      </p>
      <ChanceList :outlook />
      <p class="text-xs text-muted" data-odds="precision">
        {{ isForegone ? '' : campaign.words(precisionSentence(outlook)) }} Dates assume that the work never waits for
        money{{ project.workshop ? ' or for room in the workshop' : '' }}.
      </p>
    </template>
  </div>
</template>
