<script setup lang="ts">
import { computed } from 'vue'
import { facilitiesAt } from '@shared/campaign/facilities'
import { recordOptions } from '@shared/rules/model/fields'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import FacilityTable from './FacilityTable.vue'

const campaign = useCampaign()
const facilities = computed(() =>
  recordOptions(Object.values(campaign.state.workshops)).flatMap(({ value }) => facilitiesAt(campaign.state, value)),
)
</script>

<template>
  <PageSection title="Facilities" flush><FacilityTable :facilities with-workshop /></PageSection>
</template>
