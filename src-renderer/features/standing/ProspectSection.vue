<script setup lang="ts">
import { computed, ref } from 'vue'
import { chanceText } from '@shared/campaign/forecast'
import { catalogChoices, rankChoices, roughly, usualSetting, type Prospect } from '@shared/campaign/trade'
import ActionButton from '@/components/ActionButton.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import PageSection from '@/components/PageSection.vue'
import { moneyColumn, numberColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { act } from '@/composables/notices'
import { characterOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from '../business/defaults'
import PaybackList from './PaybackList.vue'

const campaign = useCampaign()
const crafter = ref(Object.values(campaign.state.standingOrders)[0]?.crafters[0] ?? characterOptions()[0]!.value)
const setting = computed(() => usualSetting(campaign.state, crafter.value))
const ranked = computed(() =>
  campaign.state.characters[crafter.value]
    ? rankChoices(campaign.state, setting.value, catalogChoices(campaign.state)).filter(
        ({ dailyProfitCp }) => dailyProfitCp > 0,
      )
    : [],
)

function keepMaking({ activity, order }: Prospect) {
  const { account, workshop } = setting.value
  const terms = { crafters: [crafter.value], account: account === crafter.value ? null : account, workshop }
  return act({ type: 'standingOrder.save', kind: 'repeat', ...terms, work: { activity, order }, sells: true })
}

const columns: Columns<Prospect> = [
  { label: 'Item', text: ({ wares }) => wares!.name, class: 'font-semibold text-highlighted' },
  moneyColumn('Profit a day', ({ dailyProfitCp }) => roughly(dailyProfitCp)),
  numberColumn('Days of work', ({ days }) => Number(days.toPrecision(2))),
  moneyColumn('Costs', ({ costCp }) => roughly(costCp)),
  moneyColumn('Sells for', ({ takingsCp }) => roughly(takingsCp)),
  numberColumn('Chance of success', ({ success }) => success, { text: ({ success }) => chanceText(success) }),
]
</script>

<template>
  <PageSection title="What should we make?" flush>
    <template #actions
      ><ChoiceInput v-model="crafter" :options="characterOptions()" aria-label="Crafter" class="w-56"
    /></template>
    <p v-if="ranked.length === 0" class="p-4 text-muted">
      {{ campaign.nameOf(crafter) }} can make nothing in the catalog at a profit, with the skills and recipes that they
      have.
    </p>
    <DataTable
      v-else
      :rows="ranked"
      :columns
      :row-key="({ activity, wares }) => `${activity} ${wares!.name}`"
      :at-once="15"
    >
      <template #actions="{ row: prospect }">
        <ActionButton
          label="Keep making"
          :aria-label="`Keep making ${prospect.wares!.name}`"
          v-bind="IN_ROW"
          @click="void keepMaking(prospect)"
        />
      </template>
    </DataTable>
    <p v-if="ranked.length > 0" class="border-t border-muted px-4 py-2 text-sm text-muted">
      Averages from the exact odds, for goods made and sold for {{ campaign.nameOf(setting.account) }}.
    </p>
    <PaybackList v-if="ranked.length > 0" :setting :ranked />
  </PageSection>
</template>
