<script setup lang="ts">
import { computed } from 'vue'
import type { Choice } from '@shared/campaign/forecast'
import { planOf, type Project } from '@shared/campaign/records'
import PageSection from '@/components/PageSection.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import AdviceList from './AdviceList.vue'
import { queueGroundwork } from './apply'
import OddsPanel from './OddsPanel.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const entry = computed(() => campaign.queueEntries.find(({ project }) => project.id === id))

const apply = (project: Project, { change, first }: Choice) =>
  first ? queueGroundwork(project, first) : act({ type: 'project.edit', id, ...planOf(project), ...change })
</script>

<template>
  <div v-if="entry" :key="id" class="grid items-start gap-6 md:grid-cols-2">
    <PageSection :title="entry.project.job ? 'Odds of the work that is left' : 'Odds'">
      <OddsPanel :project="entry.project" />
    </PageSection>
    <PageSection title="Advice" class="has-data-no-advice:hidden"
      ><AdviceList :project="entry.project" @apply="apply(entry.project, $event)"
    /></PageSection>
  </div>
</template>
