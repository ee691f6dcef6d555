<script setup lang="ts">
import { computed } from 'vue'
import { paybacksFor } from '@shared/campaign/forecast'
import { titleOfWork } from '@shared/campaign/links'
import { roughly, type Prospect, type Setting } from '@shared/campaign/trade'
import { counted } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import RecordLink from '@/components/RecordLink.vue'
import { moneyColumn, numberColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from '../business/defaults'
import { openProjectDialog } from '../projects/open'

const { setting, ranked } = defineProps<{ setting: Setting; ranked: Prospect[] }>()
const campaign = useCampaign()

const MOST_LISTED = 4
const paybacks = computed(() => paybacksFor(campaign.state, setting, ranked).slice(0, MOST_LISTED))

const columns: Columns<(typeof paybacks.value)[number]> = [
  { label: 'What would pay for itself', slot: 'what', sortBy: ({ label }) => label },
  moneyColumn('Adds a day', ({ gainCp }) => roughly(gainCp)),
  moneyColumn('Costs', ({ outlayCp }) => roughly(outlayCp), {
    hint: 'Its price, with the profit that is lost meanwhile',
  }),
  numberColumn('Repaid after', ({ days }) => days, {
    text: ({ days }) => (days === 0 ? 'At once' : `${counted(Math.ceil(days), 'day')} of work`),
  }),
]
</script>

<template>
  <p v-if="paybacks.length === 0" class="border-t border-muted px-4 py-2 text-sm text-muted">
    No research, training or workshop that is open to {{ campaign.nameOf(setting.crafter) }} would raise that.
  </p>
  <DataTable v-else :rows="paybacks" :columns :row-key="({ label }) => label" class="border-t border-muted">
    <template #what="{ row: { label, best } }">
      <span class="font-semibold text-highlighted">{{ label }}</span>
      <div class="text-xs text-muted">
        Best then: {{ titleOfWork(campaign.state, { ...best, crafter: setting.crafter }) }}
      </div>
    </template>
    <template #actions="{ row: { label, plan, workshop } }">
      <ActionButton
        v-if="plan"
        label="Plan it"
        :aria-label="`Plan it: ${label}`"
        v-bind="IN_ROW"
        @click="void openProjectDialog({ plan })"
      />
      <RecordLink v-else-if="workshop" :id="workshop" />
    </template>
  </DataTable>
</template>
