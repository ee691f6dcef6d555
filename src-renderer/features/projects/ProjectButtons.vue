<script setup lang="ts">
import { computed } from 'vue'
import { whatIsKept } from '@shared/campaign/projects'
import type { Project } from '@shared/campaign/records'
import ActionButton from '@/components/ActionButton.vue'
import RowButton from '@/components/RowButton.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { openCancelProject, openProjectDialog } from './open'

/** `compact` leaves out the labels, for a row. */
const { project, compact } = defineProps<{ project: Project; compact?: boolean }>()
const campaign = useCampaign()

const buttons = computed(() => {
  const { id, paused } = project
  const keeps = whatIsKept(project, 'pause').kept.map(campaign.words).join('\n')
  return [
    {
      name: paused ? 'Resume' : 'Pause',
      icon: paused ? 'i-lucide-play' : 'i-lucide-pause',
      hint: paused ? 'Resume' : `Pause. This is kept:\n${keeps}`,
      run: () => act({ type: 'project.pause', id, paused: !paused }),
    },
    { name: 'Edit', icon: 'i-lucide-pencil', hint: 'Edit or reassign', run: () => openProjectDialog({ id }) },
    { name: 'Cancel', icon: 'i-lucide-x', hint: 'Cancel the project', run: () => openCancelProject(id) },
  ]
})
</script>

<template>
  <template v-for="({ name, icon, hint, run }, index) in buttons" :key="index">
    <RowButton v-if="compact" :icon :title="hint" :label="`${name} ${project.title}`" @click="void run()" />
    <ActionButton v-else :icon :title="hint" :label="name" color="neutral" variant="outline" @click="void run()" />
  </template>
</template>
