<script setup lang="ts">
import { computed } from 'vue'
import { policyText } from '@shared/campaign/trade'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import { QUIET } from '../business/defaults'
import { openPolicy, openStandingOrder } from './open'
import StandingOrderList from './StandingOrderList.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const orders = computed(() => Object.values(campaign.state.standingOrders).filter(({ account }) => account === id))
</script>

<template>
  <PageSection title="Standing orders" flush>
    <template #actions>
      <ActionButton label="Selling and upkeep" v-bind="QUIET" @click="void openPolicy(id)" />
      <ActionButton
        label="Give a standing order"
        icon="i-lucide-plus"
        v-bind="QUIET"
        @click="void openStandingOrder({ given: { account: id } })"
      />
    </template>
    <StandingOrderList :orders />
    <p class="border-t border-muted px-4 py-2 text-sm text-muted">{{ policyText(campaign.state, id) }}</p>
  </PageSection>
</template>
