<script setup lang="ts">
import { isDormant, nextDue, ratePhrase } from '@shared/campaign/business'
import type { Recurring } from '@shared/campaign/records'
import ActionButton from '@/components/ActionButton.vue'
import { dateColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { openFacilityDialog } from '../facilities/open'
import { openPay } from '../guild-craft/open'
import { openRecurring } from './open'
import { sideText } from './side-text'
import SideName from './SideName.vue'

defineProps<{ charges: Recurring[] }>()
const campaign = useCampaign()

function edit({ id, follows, kind, from, to }: Recurring) {
  const facility = Object.values(campaign.state.facilities).find(({ upkeep }) => upkeep === id)
  if (facility) return openFacilityDialog(facility.workshop, facility.id)
  return follows === 'roster' ? openPay(kind === 'dues' ? to : from) : openRecurring(id)
}

const dueDay = (charge: Recurring) =>
  charge.stopped || isDormant(campaign.state, charge) ? null : nextDue(campaign.state, charge, campaign.today)

function dueText(charge: Recurring) {
  if (charge.stopped) return 'Stopped'
  if (isDormant(campaign.state, charge)) return 'Not while archived'
  const due = dueDay(charge)
  return due === null ? 'Ended' : campaign.calendar.format(due)
}

const columns: Columns<Recurring> = [
  { label: 'Charge', slot: 'charge', sortBy: ({ name }) => name },
  { label: 'Paid by', slot: 'from', sortBy: (charge) => sideText(charge, charge.from) },
  { label: 'Paid to', slot: 'to', sortBy: (charge) => sideText(charge, charge.to) },
  dateColumn('Next due', dueDay, { text: dueText }),
]
</script>

<template>
  <DataTable
    :rows="charges"
    :columns
    :at-once="15"
    empty="Dues, wages, rent and lifestyle are paid by themselves as time passes. What cannot be paid becomes a loan."
  >
    <template #charge="{ row: charge }">
      <span class="font-semibold text-highlighted">{{ charge.name }}</span>
      <div class="text-xs text-muted">
        {{ campaign.words(ratePhrase(campaign.state, charge)) }}{{ charge.follows === 'roster' ? ', by rank' : '' }}
      </div>
    </template>
    <template #from="{ row: charge }"><SideName :of="charge" :account="charge.from" /></template>
    <template #to="{ row: charge }"><SideName :of="charge" :account="charge.to" /></template>
    <template #actions="{ row: charge }">
      <ActionButton
        v-if="!charge.follows || charge.follows === 'lease'"
        :icon="charge.stopped ? 'i-lucide-play' : 'i-lucide-pause'"
        :aria-label="`${charge.stopped ? 'Resume' : 'Stop'} ${charge.name}`"
        :title="charge.stopped ? 'Resume' : 'Stop'"
        color="neutral"
        variant="ghost"
        @click="void act({ type: 'recurring.stop', id: charge.id, stopped: !charge.stopped })"
      />
      <ActionButton
        icon="i-lucide-pencil"
        :aria-label="`Edit ${charge.name}`"
        title="Edit"
        color="neutral"
        variant="ghost"
        @click="void edit(charge)"
      />
    </template>
  </DataTable>
</template>
