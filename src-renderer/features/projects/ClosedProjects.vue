<script setup lang="ts">
import { canRepeat } from '@shared/campaign/catalog'
import { largestUnitOf } from '@shared/campaign/forecast'
import { formatWork } from '@shared/core/work-time'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import RowButton from '@/components/RowButton.vue'
import ShowMore from '@/components/ShowMore.vue'
import { archivedRecords } from '@/composables/history'
import { useStoredRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { openRepeat } from './open'

const campaign = useCampaign()
const pages = useStoredRows(() => archivedRecords('closedProjects'), 15)
</script>

<template>
  <PageSection v-if="pages.rows.value.length > 0" title="Finished and cancelled" flush>
    <table class="ruled">
      <thead>
        <tr>
          <th>Project</th>
          <th>Crafter</th>
          <th>Outcome</th>
          <th>Closed on</th>
          <th class="figure">Work</th>
          <th v-if="campaign.usesCoin" class="figure">Spent</th>
          <th><span class="sr-only">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="project in pages.rows.value" :key="project.id">
          <td class="font-semibold"><RecordLink :id="project.id" :label="project.title" /></td>
          <td><RecordLink :id="project.crafter" /></td>
          <td>{{ project.finish.text }}</td>
          <td class="whitespace-nowrap">{{ campaign.calendar.format(project.closedOn) }}</td>
          <td class="text-right">{{ formatWork(project.workedSeconds, largestUnitOf(campaign.state, project)) }}</td>
          <td v-if="campaign.usesCoin" class="figure">{{ campaign.money(project.spentCp) }}</td>
          <td class="figure py-1!">
            <RowButton
              v-if="canRepeat(campaign.state, project)"
              icon="i-lucide-repeat"
              :label="`Do it again: ${project.title}`"
              title="Do it again"
              class="ms-auto"
              @click="void openRepeat(project)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <ShowMore :pages />
  </PageSection>
</template>
