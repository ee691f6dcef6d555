<script setup lang="ts">
import { pick } from 'es-toolkit'
import { profitsOf, type ProjectBooks, type Sale } from '@shared/campaign/business'
import { archivedRecords } from '@/composables/history'
import { useCampaign } from '@/stores/campaign'
import { useLongRead } from './long-read'
import ProfitTable from './ProfitTable.vue'
import ReadProgress from './ReadProgress.vue'

const campaign = useCampaign()

const { result: profits, progress } = useLongRead(
  () => campaign.state,
  async (state, paced) => {
    // Only the few figures that are summed are kept, however long the history.
    const closed: ProjectBooks[] = []
    for await (const project of paced(archivedRecords('closedProjects')))
      closed.push({
        ...pick(project, ['id', 'activity', 'crafter', 'workshop', 'spentCp', 'earnedCp']),
        job: project.job && {},
      })
    const sales: Sale[] = []
    for await (const item of paced(archivedRecords('formerItems'))) sales.push(pick(item, ['project', 'soldCp']))
    return profitsOf(state, closed, sales)
  },
)
</script>

<template>
  <ProfitTable noun="crafter" overhead="Wages" :rows="profits?.crafters ?? null">
    <ReadProgress v-bind="progress" />
  </ProfitTable>
  <ProfitTable v-if="profits?.workshops.length" noun="workshop" overhead="Charges" :rows="profits.workshops" />
</template>
