<script setup lang="ts">
import { computed } from 'vue'
import type { Workshop } from '@shared/rules/model/world'
import { sheetsOn } from '@shared/rules/registry'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import PageHeader from '@/components/PageHeader.vue'
import RecordLink from '@/components/RecordLink.vue'
import { moneyColumn, numberColumn, recordColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { useListing } from '@/composables/listing'
import { sheetText } from '@/composables/sheet-text'
import { useCampaign } from '@/stores/campaign'
import { researchAt, usesGuilds } from '../guild-craft/rules'
import { openWorkshopDialog } from './open'

const campaign = useCampaign()
const { records, isEmpty, hasArchived, showArchived } = useListing(() => campaign.state.workshops)
const equipped = computed(() => sheetsOn('workshops', campaign.systems).length > 0)
const researched = computed(() => usesGuilds(campaign.state))

const columns = computed((): Columns<Workshop> => [
  { label: 'Name', slot: 'name', sortBy: ({ name }) => name, class: 'font-semibold' },
  recordColumn('Owner', ({ owner }) => owner),
  equipped.value && { label: 'Equipment', text: (workshop) => sheetText('workshops', workshop) },
  researched.value && { label: 'Research', text: (workshop) => researchAt(campaign.state, workshop) },
  numberColumn('Stations', ({ stations }) => stations ?? Infinity, {
    text: ({ stations }) => String(stations ?? 'Any'),
  }),
  moneyColumn('Value', ({ valueCp }) => valueCp),
])
</script>

<template>
  <PageHeader title="Workshops">
    <USwitch v-if="hasArchived" v-model="showArchived" label="Show archived" />
    <ActionButton label="Add a workshop" icon="i-lucide-plus" @click="void openWorkshopDialog()" />
  </PageHeader>
  <EmptyState
    v-if="isEmpty"
    icon="i-lucide-anvil"
    title="No workshops yet"
    text="A crafter needs none to start. Add one for its tools, its laboratory, or to research recipes in."
  />
  <div v-else class="card">
    <DataTable :rows="records" :columns full-height>
      <template #name="{ row: workshop }">
        <RecordLink :id="workshop.id" />
        <UBadge
          v-if="workshop.archived"
          label="Archived"
          color="neutral"
          variant="subtle"
          size="sm"
          class="ms-2"
        /> </template
    ></DataTable>
  </div>
</template>
