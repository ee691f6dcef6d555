<script setup lang="ts">
import { sortBy } from 'es-toolkit'
import { computed } from 'vue'
import { occasionsIn } from '@shared/campaign/settings'
import { daysOffText } from '@shared/campaign/time'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import type { Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { openNamedDate } from './open'

const campaign = useCampaign()
const dates = computed(() =>
  sortBy(occasionsIn(campaign.calendar, campaign.today), [({ on }) => Number(on < campaign.today)]),
)
const SMALL = { size: 'xs', color: 'neutral', variant: 'ghost' } as const

const columns: Columns<(typeof dates.value)[number]> = [
  { label: 'Name', text: ({ name }) => name, class: 'font-semibold' },
  { label: 'Falls on', slot: 'day', sortBy: ({ on }) => on },
  {
    label: 'Repeats',
    text: ({ year, rest }) => `${year === null ? 'Every year' : 'Once'}${rest ? ', as a rest day' : ''}`,
    class: 'text-muted',
  },
]
</script>

<template>
  <PageSection title="Named dates" flush>
    <template #actions
      ><ActionButton label="Name a date" icon="i-lucide-plus" size="sm" @click="void openNamedDate()"
    /></template>
    <DataTable
      :rows="dates"
      :columns
      :row-key="({ index }) => index"
      :at-once="15"
      empty="Name a festival, a wedding or the day that the army marches. The name then serves as a deadline."
    >
      <template #day="{ row: date }">
        {{ campaign.calendar.format(date.on) }}
        <span class="text-muted">· {{ daysOffText(date.on - campaign.today) }}</span>
      </template>
      <template #actions="{ row: date }">
        <ActionButton
          icon="i-lucide-pencil"
          :aria-label="`Edit ${date.name}`"
          v-bind="SMALL"
          @click="void openNamedDate(date)"
        />
        <ActionButton
          icon="i-lucide-x"
          :aria-label="`Remove ${date.name}`"
          v-bind="SMALL"
          @click="void act({ type: 'namedDate.remove', index: date.index })"
        />
      </template>
    </DataTable>
  </PageSection>
</template>
