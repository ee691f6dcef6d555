<script setup lang="ts">
import { computed } from 'vue'
import { commissionsIn } from '@shared/campaign/commissions'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import CommissionTable from './CommissionTable.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const commissions = computed(() => commissionsIn(campaign.state).filter(({ project }) => project === id))
</script>

<template>
  <PageSection v-if="commissions.length > 0" title="Commission" flush><CommissionTable :commissions /></PageSection>
</template>
