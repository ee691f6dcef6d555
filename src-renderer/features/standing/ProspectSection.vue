<script setup lang="ts">
import { computed, ref } from 'vue'
import { chanceText } from '@shared/campaign/forecast'
import { catalogChoices, rankChoices, roughly, usualSetting, type Prospect } from '@shared/campaign/trade'
import { formatNumber } from '@shared/core/words'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import PageSection from '@/components/PageSection.vue'
import ShowMore from '@/components/ShowMore.vue'
import { act } from '@/composables/notices'
import { characterOptions } from '@/composables/options'
import { useFirstRows } from '@/composables/paging'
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
const pages = useFirstRows(() => ranked.value, 8)
const rounded = (cp: number) => campaign.money(roughly(cp))

function keepMaking({ activity, order }: Prospect) {
  const { account, workshop } = setting.value
  const terms = { crafters: [crafter.value], account: account === crafter.value ? null : account, workshop }
  return act({ type: 'standingOrder.save', kind: 'repeat', ...terms, work: { activity, order }, sells: true })
}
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
    <table v-else class="ruled">
      <thead>
        <tr>
          <th>Item</th>
          <th class="figure">Profit a day</th>
          <th class="figure">Days of work</th>
          <th class="figure">Costs</th>
          <th class="figure">Sells for</th>
          <th class="figure">Chance of success</th>
          <th><span class="sr-only">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="prospect in pages.rows.value" :key="`${prospect.activity} ${prospect.wares!.name}`">
          <td class="font-semibold text-highlighted wrap-anywhere">{{ prospect.wares!.name }}</td>
          <td class="figure">{{ rounded(prospect.dailyProfitCp) }}</td>
          <td class="figure">{{ formatNumber(Number(prospect.days.toPrecision(2))) }}</td>
          <td class="figure">{{ rounded(prospect.costCp) }}</td>
          <td class="figure">{{ rounded(prospect.takingsCp) }}</td>
          <td class="figure">{{ chanceText(prospect.success) }}</td>
          <td class="figure">
            <UButton
              label="Keep making"
              :aria-label="`Keep making ${prospect.wares!.name}`"
              v-bind="IN_ROW"
              @click="void keepMaking(prospect)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <ShowMore :pages />
    <p v-if="ranked.length > 0" class="border-t border-muted px-4 py-2 text-sm text-muted">
      Averages from the exact odds, for goods made and sold for {{ campaign.nameOf(setting.account) }}.
    </p>
    <PaybackList v-if="ranked.length > 0" :setting :ranked />
  </PageSection>
</template>
