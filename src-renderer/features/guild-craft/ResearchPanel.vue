<script setup lang="ts">
import { computed } from 'vue'
import { hardestSupported, isLeased, rulings, supportOf, supportsAny, valueNeeded } from '@shared/rules/systems/guild'
import ActionButton from '@/components/ActionButton.vue'
import FactList from '@/components/FactList.vue'
import PageSection from '@/components/PageSection.vue'
import RulingMark from '@/components/RulingMark.vue'
import type { Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { useCampaign } from '@/stores/campaign'
import { openInvest } from './open'
import { useGuildRules } from './rules'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const { rules } = useGuildRules()
const workshop = computed(() => campaign.state.workshops[id]!)
const leased = computed(() => isLeased(campaign.state, workshop.value))
const unlimited = computed(() => supportsAny(rules.value, campaign.state, workshop.value))
const facts = computed(() => ({
  Tenure: leased.value ? 'Leased' : 'Owned',
  Worth: campaign.money(workshop.value.valueCp),
  'Highest difficulty': unlimited.value ? 'Any' : hardestSupported(rules.value, workshop.value.valueCp) || 'None yet',
}))

const invest = (cp?: number) => openInvest(id, cp)

const rows = computed(() => supportOf(rules.value, workshop.value.valueCp))
const columns: Columns<(typeof rows.value)[number]> = [
  { label: 'Difficulty', text: ({ difficulty }) => String(difficulty), class: 'py-1' },
  {
    label: 'Must be worth',
    figure: true,
    text: ({ difficulty }) => campaign.money(valueNeeded(rules.value, difficulty)),
    sortBy: ({ difficulty }) => difficulty,
    class: 'py-1',
  },
  {
    label: 'This workshop',
    figure: true,
    slot: 'support',
    sortBy: ({ bonus, lacksCp }) => bonus - lacksCp,
    class: 'py-1',
  },
]
</script>

<template>
  <PageSection title="Research">
    <template #actions>
      <ActionButton
        label="Invest"
        icon="i-lucide-coins"
        color="neutral"
        variant="outline"
        size="sm"
        @click="invest()"
      />
    </template>
    <FactList :facts />
    <p v-if="unlimited" class="mt-3 text-sm text-muted">
      It adds nothing to the chance, and does not grow. A character who owns a workshop gains both.<RulingMark
        :id="rulings.leased.id"
      />
    </p>
    <DataTable v-else :rows :columns :row-key="({ difficulty }) => difficulty" class="mt-3">
      <template #support="{ row: { lacksCp, bonus } }">
        <button v-if="lacksCp > 0" type="button" class="link text-muted" @click="invest(lacksCp)">
          Needs {{ campaign.money(lacksCp) }} more
        </button>
        <template v-else>{{ bonus > 0 && !leased ? `+${bonus}% for its owner` : 'Enough' }}</template>
      </template>
    </DataTable>
  </PageSection>
</template>
