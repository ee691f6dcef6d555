<script setup lang="ts">
import { computed } from 'vue'
import { canRepeat } from '@shared/campaign/catalog'
import { largestUnitOf } from '@shared/campaign/forecast'
import type { ArchivedOf } from '@shared/campaign/records'
import { formatWork } from '@shared/core/work-time'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import RowButton from '@/components/RowButton.vue'
import { dateColumn, moneyColumn, numberColumn, recordColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { archivedRecords } from '@/composables/history'
import { useStoredRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { openRepeat } from './open'

const campaign = useCampaign()
const pages = useStoredRows(() => archivedRecords('closedProjects'), 15)

const columns = computed((): Columns<ArchivedOf<'closedProjects'>> => [
  { label: 'Project', slot: 'project', sortBy: ({ title }) => title, class: 'font-semibold' },
  recordColumn('Crafter', ({ crafter }) => crafter),
  { label: 'Outcome', text: ({ finish }) => finish.text },
  dateColumn('Closed on', ({ closedOn }) => closedOn),
  numberColumn('Work', ({ workedSeconds }) => workedSeconds, {
    text: (project) => formatWork(project.workedSeconds, largestUnitOf(campaign.state, project)),
  }),
  moneyColumn('Spent', ({ spentCp }) => spentCp),
])
</script>

<template>
  <PageSection v-if="pages.rows.value.length > 0" title="Finished and cancelled" flush>
    <DataTable :rows="pages" :columns :at-once="15">
      <template #project="{ row: project }"><RecordLink :id="project.id" :label="project.title" /></template>
      <template #actions="{ row: project }">
        <RowButton
          v-if="canRepeat(campaign.state, project)"
          icon="i-lucide-repeat"
          :label="`Do it again: ${project.title}`"
          title="Do it again"
          class="ms-auto"
          @click="void openRepeat(project)"
        />
      </template>
    </DataTable>
  </PageSection>
</template>
