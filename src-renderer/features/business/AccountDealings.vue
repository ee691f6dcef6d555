<script setup lang="ts">
import { computed } from 'vue'
import { openLoans } from '@shared/campaign/business'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import LoanTable from './LoanTable.vue'
import RecurringTable from './RecurringTable.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const loans = computed(() => openLoans(campaign.state, id))
const charges = computed(() =>
  Object.values(campaign.state.recurring).filter(({ from, to, stopped }) => !stopped && [from, to].includes(id)),
)
</script>

<template>
  <PageSection v-if="charges.length > 0" title="Recurring charges" flush><RecurringTable :charges /></PageSection>
  <PageSection v-if="loans.length > 0" title="Loans" flush><LoanTable :loans /></PageSection>
</template>
