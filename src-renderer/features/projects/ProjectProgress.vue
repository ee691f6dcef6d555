<script setup lang="ts">
import { computed } from 'vue'
import { progressOf, STATUS_WORDS, type QueueEntry, type Status } from '@shared/campaign/projects'
import FeaturePanels from '@/components/FeaturePanels.vue'
import { useCampaign } from '@/stores/campaign'

const { entry } = defineProps<{ entry: QueueEntry }>()
const campaign = useCampaign()
const progress = computed(() => progressOf(entry.project))

const TONES: Record<Status, string> = {
  working: 'text-success',
  ready: 'text-success',
  needsRoll: 'text-warning',
  waiting: 'text-warning',
  asking: 'text-warning',
  banked: 'text-muted',
  away: 'text-muted',
  paused: 'text-muted',
  queued: 'text-muted',
}
</script>

<template>
  <div class="min-w-0 space-y-0.5 text-sm">
    <div class="flex flex-wrap items-baseline justify-between gap-x-3">
      <span class="font-semibold wrap-anywhere" :class="TONES[entry.status]">{{
        entry.status === 'waiting' ? campaign.words(entry.why!) : STATUS_WORDS[entry.status]
      }}</span>
      <span v-if="entry.project.job" class="text-xs text-muted">{{ campaign.words(progress.text) }}</span>
    </div>
    <div
      v-if="entry.project.job"
      role="progressbar"
      :aria-label="`Progress of ${entry.project.title}`"
      :aria-valuenow="Math.round(progress.share * 100)"
      class="h-1.5 overflow-hidden rounded-full bg-accented"
    >
      <div class="h-full rounded-full bg-primary" :style="{ width: `${progress.share * 100}%` }" />
    </div>
    <FeaturePanels :id="entry.project.id" name="projectOutlook" />
  </div>
</template>
