<script setup lang="ts">
import { computed, ref } from 'vue'
import { byAge, openLoans } from '@shared/campaign/business'
import { commissionsIn } from '@shared/campaign/commissions'
import ActionButton from '@/components/ActionButton.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import CommissionTable from './CommissionTable.vue'
import { QUIET } from './defaults'
import LoanTable from './LoanTable.vue'
import { openCommission, openLoan, openRecurring, openSplit } from './open'
import ProfitSection from './ProfitSection.vue'
import RecurringTable from './RecurringTable.vue'
import TreasurySection from './TreasurySection.vue'

const campaign = useCampaign()
const showClosed = ref(false)
const showSettled = ref(false)
const commissions = computed(() => commissionsIn(campaign.state))
const stillOpen = computed(() => commissions.value.filter(({ closed }) => !closed))
const charges = computed(() =>
  Object.values(campaign.state.recurring).sort((a, b) => Number(a.stopped) - Number(b.stopped) || byAge(a, b)),
)
const loans = computed(() =>
  Object.values(campaign.state.loans)
    .filter(({ lentCp }) => lentCp > 0)
    .sort(byAge),
)
const unsettled = computed(() => openLoans(campaign.state))
</script>

<template>
  <PageHeader title="Business">
    <ActionButton label="Split income" icon="i-lucide-split" v-bind="QUIET" @click="void openSplit()" />
    <ActionButton label="Take a commission" icon="i-lucide-plus" @click="void openCommission()" />
  </PageHeader>

  <TreasurySection v-if="accountOptions().length > 0" />

  <PageSection title="Commissions" flush>
    <template #actions>
      <USwitch v-if="commissions.length > stillOpen.length" v-model="showClosed" label="Show closed" />
    </template>
    <CommissionTable :commissions="showClosed ? commissions : stillOpen" />
  </PageSection>

  <PageSection title="Recurring charges" flush>
    <template #actions>
      <ActionButton label="Add a charge" icon="i-lucide-plus" v-bind="QUIET" @click="void openRecurring()" />
    </template>
    <RecurringTable :charges />
  </PageSection>

  <PageSection title="Loans" flush>
    <template #actions>
      <USwitch v-if="loans.length > unsettled.length" v-model="showSettled" label="Show settled" />
      <ActionButton label="Enter a loan" icon="i-lucide-plus" v-bind="QUIET" @click="void openLoan()" />
    </template>
    <LoanTable :loans="showSettled ? loans : unsettled" />
  </PageSection>

  <ProfitSection />
</template>
