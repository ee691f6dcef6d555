<script setup lang="ts">
import { computed } from 'vue'
import { whatIsKept, type Upheaval } from '@shared/campaign/projects'
import type { Project } from '@shared/campaign/records'
import { useCampaign } from '@/stores/campaign'

const { project, change } = defineProps<{ project: Project; change: Upheaval }>()
const campaign = useCampaign()
const groups = computed(() => {
  const { kept, lost } = whatIsKept(project, change)
  return [
    { title: 'Kept', lines: kept },
    { title: 'Lost', lines: lost },
  ].filter(({ lines }) => lines.length > 0)
})
</script>

<template>
  <dl class="space-y-2 rounded-md bg-muted p-3 text-sm">
    <div v-for="{ title, lines } in groups" :key="title">
      <dt class="caption">{{ title }}</dt>
      <dd v-for="(line, index) in lines" :key="index">{{ campaign.words(line) }}</dd>
    </div>
  </dl>
</template>
