<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { spendable } from '@shared/campaign/accounts'
import { chanceText } from '@shared/campaign/forecast'
import { inEqualGroups, roughly, usualSetting, type Prospect } from '@shared/campaign/trade'
import { itemLabel } from '@shared/campaign/work'
import { activityById } from '@shared/rules/registry'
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
import { useRanking } from './ranking'

const campaign = useCampaign()
const crafter = ref(
  Object.values(campaign.state.standingOrders)
    .flatMap(({ crafters }) => crafters)
    .find((id) => id in campaign.state.characters) ?? characterOptions()[0]!.value,
)
const setting = computed(() => usualSetting(campaign.state, crafter.value))
const ranking = useRanking(() => crafter.value)
const everything = computed(() => ranking.value?.ranked ?? [])

// Legendary items would otherwise head every list.
const affordable = computed(() => {
  const cp = spendable(campaign.state, setting.value.account)
  return everything.value.filter(({ costCp }) => costCp <= cp)
})
const canNarrow = computed(() => affordable.value.length > 0 && affordable.value.length < everything.value.length)
const withDearer = ref(false)
const ranked = computed(() => (canNarrow.value && !withDearer.value ? affordable : everything).value)

/** Items that pay alike share a row, in which the GM picks one. */
type Row = Prospect & { key: string; alike: Prospect[] }
const labelOf = ({ wares }: Prospect) => itemLabel({ ...wares!, quantity: 1 })
const picked = reactive(new Map<string, string>())
const rows = computed(() =>
  inEqualGroups(ranked.value).map((alike): Row => {
    const key = `${alike[0]!.activity} ${alike[0]!.wares!.name}`
    return { ...(alike.find((each) => labelOf(each) === picked.get(key)) ?? alike[0]!), key, alike }
  }),
)

function keepMaking({ activity, order }: Prospect) {
  const { account, workshop } = setting.value
  const terms = { crafters: [crafter.value], account: account === crafter.value ? null : account, workshop }
  return act({ type: 'standingOrder.save', kind: 'repeat', ...terms, work: { activity, order }, sells: true })
}

// Players' figures suppose that a secret check succeeds, which is no promise that it will.
const successText = ({ activity, success }: Prospect) =>
  campaign.playersWatching && activityById(activity).secretCheck ? 'Secret' : chanceText(success)

const columns: Columns<Row> = [
  { label: 'Item', slot: 'item', sortBy: labelOf, class: 'font-semibold text-highlighted' },
  moneyColumn('Profit a day', ({ dailyProfitCp }) => roughly(dailyProfitCp)),
  numberColumn('Days of work', ({ days }) => Number(days.toPrecision(2))),
  moneyColumn('Costs', ({ costCp }) => roughly(costCp)),
  moneyColumn('Sells for', ({ takingsCp }) => roughly(takingsCp)),
  numberColumn('Chance of success', ({ success }) => success, { text: successText }),
]
</script>

<template>
  <PageSection title="What should we make?" flush>
    <template #actions
      ><USwitch v-if="canNarrow" v-model="withDearer" label="Show unaffordable items" class="me-3" /><ChoiceInput
        v-model="crafter"
        :options="characterOptions()"
        aria-label="Crafter"
        class="w-56"
    /></template>
    <p v-if="!ranking" class="p-4 text-muted" aria-busy="true">Weighing the catalog…</p>
    <p v-else-if="ranked.length === 0" class="p-4 text-muted">
      {{ campaign.nameOf(crafter) }} can make nothing in the catalog at a profit, with the crafts and recipes that they
      have.
    </p>
    <DataTable v-else :rows :columns :row-key="({ key }) => key" :at-once="15">
      <template #item="{ row }">
        <div v-if="row.alike.length > 1" class="flex flex-wrap items-center gap-x-2">
          <ChoiceInput
            :model-value="labelOf(row)"
            :options="row.alike.map((each) => ({ value: labelOf(each), label: labelOf(each) }))"
            :aria-label="`Items that pay as ${labelOf(row.alike[0]!)} does`"
            size="sm"
            class="w-56"
            @update:model-value="picked.set(row.key, String($event))"
          />
          <span class="text-xs font-normal text-muted">{{ row.alike.length }} pay alike</span>
        </div>
        <template v-else>{{ labelOf(row) }}</template>
      </template>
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
      Averages from the exact odds, for goods made and sold for {{ campaign.nameOf(setting.account) }}. The profit is
      after any maker’s share.
    </p>
    <PaybackList v-if="ranked.length > 0" :setting :ranked />
  </PageSection>
</template>
