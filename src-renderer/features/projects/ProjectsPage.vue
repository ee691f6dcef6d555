<script setup lang="ts">
import { groupBy } from 'es-toolkit'
import AfterPaint from '@/components/AfterPaint.vue'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import FeaturePanels from '@/components/FeaturePanels.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RowButton from '@/components/RowButton.vue'
import ShowMore from '@/components/ShowMore.vue'
import { characterOptions } from '@/composables/options'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import ImportButton from '../exchange/ImportButton.vue'
import ClosedProjects from './ClosedProjects.vue'
import DraftOrders from './DraftOrders.vue'
import { openProjectDialog } from './open'
import ProjectQueue from './ProjectQueue.vue'

const campaign = useCampaign()
const pages = useFirstRows(
  () => {
    const queues = groupBy(campaign.queueEntries, ({ project }) => project.crafter)
    return characterOptions().flatMap(({ value: id, label: name }) =>
      queues[id] ? [{ id, name, queue: queues[id] }] : [],
    )
  },
  14,
  5,
)
</script>

<template>
  <PageHeader title="Projects" lead="Each crafter works their queue from the top.">
    <ImportButton />
    <ActionButton
      label="Add one already under way"
      color="neutral"
      variant="outline"
      @click="void openProjectDialog({ underWay: true })"
    />
    <ActionButton label="New project" icon="i-lucide-plus" @click="void openProjectDialog()" />
  </PageHeader>
  <DraftOrders />
  <FeaturePanels name="projects" />
  <EmptyState
    v-if="campaign.queueEntries.length === 0"
    icon="i-lucide-hammer"
    title="Nothing is queued"
    text="Start a new project, or enter one that your table has half done."
  />
  <PageSection v-for="{ id, name, queue } in pages.rows.value" :key="id" :title="name" flush>
    <template #actions>
      <RowButton
        icon="i-lucide-plus"
        :label="`Add to the queue of ${name}`"
        @click="void openProjectDialog({ plan: { crafter: id } })"
      />
    </template>
    <ProjectQueue :queue :page-size="5" />
  </PageSection>
  <ShowMore :pages />
  <AfterPaint><ClosedProjects /></AfterPaint>
</template>
