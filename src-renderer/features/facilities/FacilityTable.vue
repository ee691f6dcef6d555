<script setup lang="ts">
import { computed } from 'vue'
import { buildersOf, type Facility } from '@shared/campaign/records'
import { standingOrdersIn } from '@shared/campaign/trade'
import { sizeOf } from '@shared/rules/kits/facility/staff'
import ActionButton from '@/components/ActionButton.vue'
import RecordLink from '@/components/RecordLink.vue'
import type { Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { useCampaign } from '@/stores/campaign'
import ProjectProgress from '../projects/ProjectProgress.vue'
import { openFacilityOrder } from './open'

const { facilities } = defineProps<{ facilities: Facility[]; withWorkshop?: boolean }>()
const campaign = useCampaign()

const rows = computed(() => {
  const standing = standingOrdersIn(campaign.state)
  const queueOf = (crafter: string) => campaign.queueEntries.filter(({ project }) => project.crafter === crafter)
  return facilities.map((facility) => {
    const { id } = facility
    const queue = queueOf(id)
    const current = queue.find(({ status }) => status === 'working' || status === 'ready') ?? queue[0]
    const jobs = [current, queueOf(buildersOf(id))[0]].filter((job) => job !== undefined)
    return { ...facility, jobs, more: queue.length - 1, standing: standing.get(id), now: sizeOf(facility) }
  })
})

const columns: Columns<(typeof rows.value)[number]> = [
  { label: 'Facility', slot: 'name', sortBy: ({ name }) => name, headClass: 'w-[25%]' },
  { label: 'Work', slot: 'work', sortBy: ({ jobs, standing }) => jobs[0]?.project.title ?? standing?.name },
]
</script>

<template>
  <DataTable
    :rows
    :columns
    empty="A facility, such as a smithy or a garden, has staff of its own. They work while the owner is away."
  >
    <template #name="{ row }">
      <RecordLink :id="row.id" class="font-serif text-lg leading-tight font-semibold" />
      <div v-if="withWorkshop" class="text-muted">at <RecordLink :id="row.workshop" /></div>
      <div v-else-if="row.now" class="text-muted">{{ row.now.name }}, {{ row.now.staff }} staff</div>
      <div v-if="!withWorkshop && row.now?.upkeepCp" class="text-xs text-muted">
        {{ campaign.money(row.now.upkeepCp) }} a turn
      </div>
    </template>
    <template #work="{ row }">
      <div v-for="job in row.jobs" :key="job.project.id" class="grid gap-x-4 not-first:mt-2 sm:grid-cols-[2fr_3fr]">
        <div>
          <RecordLink :id="job.project.id" />
          <div v-if="job.project.crafter === row.id && row.more > 0" class="text-muted">and {{ row.more }} more</div>
          <div v-if="job.project.standingOrder" class="text-xs text-muted">A standing order</div>
        </div>
        <ProjectProgress :entry="job" />
      </div>
      <span v-if="row.jobs.length === 0" class="text-muted">{{
        row.standing?.name ?? (row.now ? 'Idle' : 'Not built')
      }}</span>
    </template>
    <template #actions="{ row }">
      <ActionButton
        v-if="row.orders.length > 0"
        label="Give an order"
        :about="row.name"
        :aria-label="`Give an order to ${row.name}`"
        size="sm"
        color="neutral"
        variant="outline"
        @click="void openFacilityOrder({ facility: row.id })"
      />
    </template>
  </DataTable>
</template>
