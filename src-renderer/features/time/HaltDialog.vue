<script setup lang="ts">
import { computed } from 'vue'
import { goodsOf } from '@shared/campaign/items'
import { isWaresIn } from '@shared/campaign/trade'
import { dayOf } from '@shared/core/calendar'
import FormDialog from '@/components/form/FormDialog.vue'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from '../business/defaults'
import { openCommission, openDelivery } from '../business/open'
import NeedItem from '../hall/NeedItem.vue'
import { openSellAll } from '../items/open'
import { openMoveMoney } from '../money/open'
import { openProjectDialog } from '../projects/open'
import EnquiryNeed from '../standing/EnquiryNeed.vue'
import { openPolicy } from '../standing/open'
import { runLong } from './run-long'

const campaign = useCampaign()
const { goal, reasons } = campaign.state.clock.halted!
const title = `Time stopped on ${campaign.calendar.format(campaign.today)}`
const action = goal.orFinish ? 'Continue' : `Continue to ${campaign.calendar.format(dayOf(goal.until))}`
const wares = computed(() => Object.values(campaign.state.items).filter(isWaresIn(campaign.state)))
const enquiries = computed(() => reasons.flatMap(({ about }) => campaign.state.enquiries[about] ?? []))
// A commission that has been delivered or cancelled from here is no longer due.
const others = computed(() =>
  reasons.filter(({ kind, about }) => kind !== 'enquiry' && !campaign.state.commissions[about]?.closed),
)
const allAnswered = reasons.some(({ kind }) => kind === 'enquiry')
  ? 'The client has your answer.'
  : 'The commission is no longer open.'
const stockOf = (guild: string) => wares.value.flatMap(({ id, owner }) => (owner === guild ? id : []))
const hasGoods = (commission: string) => goodsOf(campaign.state, campaign.state.commissions[commission]!).length > 0
</script>

<template>
  <FormDialog :title :action dismiss="Stay here" size="large" :submit="() => runLong({ type: 'time.goOn' })">
    <ul class="col-span-full -mx-4 divide-y divide-muted">
      <EnquiryNeed v-for="enquiry in enquiries" :key="enquiry.id" :enquiry />
      <li v-if="enquiries.length + others.length === 0" class="px-4 py-2 text-muted">{{ allAnswered }}</li>
      <NeedItem v-for="{ kind, about, text } in others" :key="about" icon="i-lucide-octagon-pause">
        {{ campaign.words(text) }}
        <template #action>
          <template v-if="kind === 'dry'">
            <UButton
              v-if="stockOf(about).length > 0"
              label="Sell stock"
              v-bind="IN_ROW"
              @click="void openSellAll(stockOf(about))"
            />
            <UButton label="Add money" v-bind="IN_ROW" @click="void openMoveMoney({ to: about })" />
            <UButton label="Selling and upkeep" v-bind="IN_ROW" @click="void openPolicy(about)" />
          </template>
          <UButton
            v-else-if="campaign.state.projects[about]"
            label="Edit project"
            v-bind="IN_ROW"
            @click="void openProjectDialog({ id: about })"
          />
          <template v-else-if="campaign.state.commissions[about]?.closed === null">
            <UButton v-if="hasGoods(about)" label="Deliver" v-bind="IN_ROW" @click="void openDelivery(about)" />
            <UButton label="Edit commission" v-bind="IN_ROW" @click="void openCommission(about)" />
          </template>
        </template>
      </NeedItem>
    </ul>
  </FormDialog>
</template>
