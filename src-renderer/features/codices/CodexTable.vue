<script setup lang="ts">
import { formatNumber } from '@shared/core/words'
import { recipeTitle, type Codex } from '@shared/rules/model/codex'
import RecordLink from '@/components/RecordLink.vue'
import { recordColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { useCampaign } from '@/stores/campaign'
import CodexBadges from './CodexBadges.vue'
import { whereabouts } from './whereabouts'

defineProps<{ codices: Codex[] }>()
const campaign = useCampaign()

const NAMED = 3
function contents({ recipes }: Codex) {
  const more = recipes.length > NAMED ? ` and ${formatNumber(recipes.length - NAMED)} more` : ''
  return recipes.slice(0, NAMED).map(recipeTitle).join(', ') + more
}

const columns: Columns<Codex> = [
  { label: 'Codex', slot: 'codex', sortBy: (codex) => codex.name },
  recordColumn('Owner', (codex) => codex.owner),
  { label: 'Location', text: (codex) => campaign.words(whereabouts(codex)) },
  {
    label: 'Recipes',
    text: (codex) => contents(codex) || 'None yet',
    sortBy: ({ recipes }) => recipes.length,
    class: 'text-muted',
  },
]
</script>

<template>
  <DataTable :rows="codices" :columns>
    <template #codex="{ row: codex }"
      ><RecordLink :id="codex.id" class="me-2 font-semibold" /><CodexBadges :codex /></template
  ></DataTable>
</template>
