<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed, defineAsyncComponent } from 'vue'
import { debtPhrase, openLoans } from '@shared/campaign/business'
import { commissionsIn } from '@shared/campaign/commissions'
import { useCampaign } from '@/stores/campaign'
import NeedItem from '../hall/NeedItem.vue'
import { IN_ROW } from './defaults'
import { openSettleLoan } from './open'

const CommissionNeed = defineAsyncComponent(() => import('./CommissionNeed.vue'))
const MOST_DEBTS = 3

const campaign = useCampaign()
const commissions = computed(() => commissionsIn(campaign.state).filter(({ closed }) => !closed))
const debts = computed(() =>
  openLoans(campaign.state).filter(({ charge, dueOn }) => charge || campaign.today >= (dueOn ?? Infinity)),
)
</script>

<template>
  <CommissionNeed v-for="commission in commissions" :key="commission.id" :commission />
  <NeedItem v-for="loan in debts.slice(0, MOST_DEBTS)" :key="loan.id" icon="i-lucide-hand-coins">
    {{ upperFirst(campaign.words(debtPhrase(loan))) }}: {{ loan.name }}, {{ loan.charge ? 'in arrears' : 'now due' }}.
    <template #action
      ><UButton label="Repay" v-bind="IN_ROW" @click="void openSettleLoan(loan.id, 'repay')"
    /></template>
  </NeedItem>
  <NeedItem v-if="debts.length > MOST_DEBTS" icon="i-lucide-hand-coins">
    <RouterLink to="/business" class="link">{{ debts.length }} debts</RouterLink> are due in all.
  </NeedItem>
</template>
