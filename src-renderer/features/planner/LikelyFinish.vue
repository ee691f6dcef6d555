<script setup lang="ts">
import { computed } from 'vue'
import { chanceText, LATE, shortSentence } from '@shared/campaign/forecast'
import { useCampaign } from '@/stores/campaign'
import { useOutlook } from './outlook'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const moving = computed(() => campaign.queueEntries.find(({ project }) => project.id === id && !project.paused))
const { dated, stale } = useOutlook(
  () => (moving.value ? { state: campaign.state, project: moving.value.project } : null),
  { inBackground: true },
)
// The last answer stays up while the next is worked out, but not once time has passed its date.
const outlook = computed(() => ((dated.value?.likelyDay ?? Infinity) < campaign.today ? null : dated.value))
const late = computed(() => outlook.value?.lateDay ?? null)
// A job that waits already says what for, and a small risk is left to the project's own page.
const short = computed(() => {
  const isSerious =
    outlook.value && moving.value?.status !== 'waiting' && (late.value === null || outlook.value.short.length > 0)
  return isSerious ? shortSentence(outlook.value!) : null
})
</script>

<template>
  <p
    v-if="moving"
    class="flex min-h-[1lh] flex-wrap justify-between gap-x-3 text-xs text-muted"
    :class="{ italic: stale }"
    data-odds="finish"
  >
    <span
      v-if="outlook && outlook.likelyDay !== null"
      :title="late === null ? undefined : `Nine times in ten by ${campaign.calendar.format(late)}`"
    >
      Likely to end {{ campaign.calendar.format(outlook.likelyDay) }}
    </span>
    <span v-if="short" class="w-full text-error">{{ campaign.words(short) }}</span>
    <span
      v-if="outlook && outlook.inTime !== null"
      class="font-semibold"
      :class="outlook.inTime >= LATE ? 'text-success' : 'text-error'"
    >
      {{ chanceText(outlook.inTime) }} by its deadline
    </span>
  </p>
</template>
