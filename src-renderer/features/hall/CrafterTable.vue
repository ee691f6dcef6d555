<script setup lang="ts">
import { progressOf } from '@shared/campaign/projects'
import { absenceText, bankedDaysOf } from '@shared/campaign/time'
import { counted } from '@shared/core/words'
import RecordLink from '@/components/RecordLink.vue'
import type { Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { useCampaign } from '@/stores/campaign'
import CharacterPortrait from '../characters/CharacterPortrait.vue'
import BalanceText from '../money/BalanceText.vue'
import { openProjectDialog } from '../projects/open'
import ProjectProgress from '../projects/ProjectProgress.vue'
import type { CrafterRow } from './crafter-rows'

defineProps<{ rows: CrafterRow[] }>()
const campaign = useCampaign()

const CELL = 'py-1.5 align-middle'
const columns: Columns<CrafterRow> = [
  { label: 'Crafter', slot: 'crafter', sortBy: ({ id }) => campaign.nameOf(id), headClass: 'w-[28%]', class: CELL },
  { label: 'Job', slot: 'job', sortBy: ({ current }) => current?.project.title, headClass: 'w-[31%]', class: CELL },
  {
    label: 'Progress',
    slot: 'progress',
    sortBy: ({ current }) => current && progressOf(current.project).share,
    class: CELL,
  },
]
</script>

<template>
  <section aria-label="Crafters" class="card">
    <DataTable :rows :columns fixed full-height :at-once="16">
      <template #crafter="{ row: { id } }">
        <div class="flex items-center gap-2.5">
          <CharacterPortrait :id class="max-sm:hidden" />
          <div class="min-w-0">
            <RecordLink :id class="font-serif text-base leading-tight font-semibold" />
            <div class="flex flex-wrap gap-x-2 text-xs text-muted">
              <BalanceText v-if="campaign.usesCoin" :account="id" />
              <span v-if="bankedDaysOf(campaign.state, id)">{{
                counted(bankedDaysOf(campaign.state, id), 'banked day')
              }}</span>
            </div>
          </div>
        </div>
      </template>
      <template #job="{ row: { id, current, rest, absence, standingBy } }">
        <div v-if="current" class="leading-tight">
          <span v-if="current.project.crafter !== id" class="text-muted"
            >Helps {{ campaign.nameOf(current.project.crafter) }}:
          </span>
          <RecordLink :id="current.project.id" />
        </div>
        <div v-else-if="standingBy" class="leading-tight text-muted">{{ standingBy.name }}</div>
        <div v-else class="text-muted">{{ absence ? 'Away' : 'Idle' }}</div>
        <div v-if="rest[0]" class="flex gap-1 text-xs whitespace-nowrap text-muted">
          Next: <RecordLink :id="rest[0].project.id" :title="rest[0].project.title" class="truncate text-muted" />
          <template v-if="rest.length > 1"> and {{ rest.length - 1 }} more</template>
        </div>
        <button
          v-else
          type="button"
          class="link block text-xs text-muted"
          :aria-label="`Add a project for ${campaign.nameOf(id)}`"
          @click="void openProjectDialog({ plan: { crafter: id } })"
        >
          Add a project
        </button>
      </template>
      <template #progress="{ row: { current, absence, standingBy } }">
        <ProjectProgress v-if="current" :entry="current" />
        <div v-if="standingBy" class="text-xs text-muted">{{ standingBy.why }}</div>
        <div v-if="absence" class="text-xs text-muted">{{ campaign.words(absenceText(absence, campaign.today)) }}</div>
      </template>
    </DataTable>
  </section>
</template>
