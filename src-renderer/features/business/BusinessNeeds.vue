<script setup lang="ts">
import { groupBy, sumBy, upperFirst } from 'es-toolkit'
import { computed, defineAsyncComponent } from 'vue'
import { debtPhrase, openLoans, owedOn } from '@shared/campaign/business'
import { commissionsIn } from '@shared/campaign/commissions'
import ActionButton from '@/components/ActionButton.vue'
import { act } from '@/composables/notices'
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
// An account's several arrears have one cause, and one remedy.
const arrears = computed(() =>
  Object.entries(
    groupBy(
      debts.value.filter(({ charge }) => charge),
      ({ borrower }) => borrower,
    ),
  ).filter(([, loans]) => loans.length > 1),
)
const singles = computed(() => debts.value.filter((loan) => !arrears.value.some(([, loans]) => loans.includes(loan))))
</script>

<template>
  <CommissionNeed v-for="commission in commissions" :key="commission.id" :commission />
  <NeedItem v-for="[account, loans] in arrears" :key="account" icon="i-lucide-hand-coins">
    {{ campaign.nameOf(account) }} is {{ campaign.money(sumBy(loans, owedOn)) }} in arrears, on
    <RouterLink to="/business" class="link">{{ loans.length }} charges</RouterLink>.
    <template #action
      ><ActionButton
        label="Repay all"
        :about="campaign.nameOf(account)"
        v-bind="IN_ROW"
        @click="void act({ type: 'loan.repayArrears', account })"
    /></template>
  </NeedItem>
  <NeedItem v-for="loan in singles.slice(0, MOST_DEBTS)" :key="loan.id" icon="i-lucide-hand-coins">
    {{ upperFirst(campaign.words(debtPhrase(loan))) }}: {{ loan.name }}, {{ loan.charge ? 'in arrears' : 'now due' }}.
    <template #action
      ><ActionButton label="Repay" :about="loan.name" v-bind="IN_ROW" @click="void openSettleLoan(loan.id, 'repay')"
    /></template>
  </NeedItem>
  <NeedItem v-if="singles.length > MOST_DEBTS" icon="i-lucide-hand-coins">
    <RouterLink to="/business" class="link">{{ debts.length }} debts</RouterLink> are due in all.
  </NeedItem>
</template>
