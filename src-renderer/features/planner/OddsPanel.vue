<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { chanceText, datesSentence, precisionSentence, shortSentence } from '@shared/campaign/forecast'
import { hasBegun, type Project } from '@shared/campaign/records'
import { useCampaign } from '@/stores/campaign'
import ChanceList from './ChanceList.vue'
import OddsSummary from './OddsSummary.vue'
import { useOutlook } from './outlook'

const { project } = defineProps<{ project: Project }>()
const ChanceChart = defineAsyncComponent(() => import('./ChanceChart.vue'))
const campaign = useCampaign()
const { outlook, dated, stale, failure } = useOutlook(() => ({ state: campaign.state, project }))
const charted = computed(() =>
  dated.value?.curve.some(({ chance }, _, curve) => chance > 0.001 && chance < curve.at(-1)!.chance - 0.001),
)
const short = computed(() => dated.value && shortSentence(dated.value))
const isForegone = computed(() => {
  const { time, cost, success, played } = outlook.value!
  return time.certain && cost.certain && success === 1 && !played
})
</script>

<template>
  <div class="space-y-3" :aria-busy="stale">
    <template v-if="outlook">
      <div class="space-y-3" :class="{ italic: stale }">
        <OddsSummary :outlook :begun="hasBegun(project)" :priced="campaign.usesCoin" />
        <p class="font-semibold text-highlighted" data-odds="dates">
          {{ dated ? campaign.words(datesSentence(dated, project.paused !== null)) : 'Working out the dates…' }}
        </p>
        <p v-if="short" class="text-error" data-odds="short">{{ campaign.words(short) }}</p>
        <figure v-if="dated && charted">
          <figcaption class="caption">Chance of being done by each date</figcaption>
          <div class="h-36"><ChanceChart :curve="dated.curve" :deadline="project.deadline" /></div>
        </figure>
        <p v-if="dated && dated.inTime !== null && project.deadline !== null" data-odds="deadline">
          Chance of being done by {{ campaign.calendar.format(project.deadline) }}:
          <strong class="text-highlighted">{{ chanceText(dated.inTime) }}</strong>
        </p>
      </div>
      <ChanceList :outlook />
      <p v-if="!isForegone" class="text-xs text-muted" data-odds="precision">
        {{ campaign.words(precisionSentence(outlook)) }}
      </p>
    </template>
    <p v-else class="text-sm text-muted">
      {{
        stale
          ? 'Working out the odds…'
          : (failure ?? 'This job has no odds yet: it cannot be worked as things stand, or is too long to forecast.')
      }}
    </p>
  </div>
</template>
