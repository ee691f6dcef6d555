<script setup lang="ts">
import type { Commission } from '@shared/campaign/records'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import CommissionMark from './CommissionMark.vue'
import { IN_ROW } from './defaults'
import { openDelivery } from './open'
import SideName from './SideName.vue'

const { commissions } = defineProps<{ commissions: Commission[] }>()
const campaign = useCampaign()
const pages = useFirstRows(() => commissions, 20)
</script>

<template>
  <p v-if="commissions.length === 0" class="p-4 text-muted">
    No commission is open. Take one when a customer orders something, with a price, a deposit and a deadline.
  </p>
  <table v-else class="ruled">
    <thead>
      <tr>
        <th>Order</th>
        <th class="figure">Price</th>
        <th>Deadline</th>
        <th>Status</th>
        <th><span class="sr-only">Actions</span></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="each in pages.rows.value" :key="each.id">
        <td class="min-w-36">
          <RecordLink :id="each.id" class="font-semibold" />
          <div class="text-xs text-muted">for <SideName :of="each" :account="each.customer" /></div>
        </td>
        <td class="figure">
          {{ campaign.money(each.closed?.how === 'delivered' ? each.closed.paidCp : each.priceCp) }}
          <div v-if="!each.closed && each.depositCp > 0" class="text-xs text-muted">
            {{ campaign.money(each.depositCp) }} paid
          </div>
        </td>
        <td class="whitespace-nowrap">
          {{ each.deadline === null ? 'None' : campaign.calendar.format(each.deadline) }}
        </td>
        <td><CommissionMark :commission="each" /></td>
        <td class="figure">
          <UButton v-if="!each.closed" label="Deliver" v-bind="IN_ROW" @click="void openDelivery(each.id)" />
        </td>
      </tr>
    </tbody>
  </table>
  <ShowMore :pages />
</template>
