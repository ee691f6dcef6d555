<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@/stores/campaign'
import SystemTabs from '../house-rules/SystemTabs.vue'
import CatalogTable from './CatalogTable.vue'

const campaign = useCampaign()
const systems = computed(() => {
  const stocked = campaign.systems.filter(({ catalog }) => catalog().length > 0)
  return stocked.length > 0 ? stocked : campaign.systems.slice(0, 1)
})
</script>

<template>
  <div class="space-y-4">
    <p class="text-muted">What New project offers to make. Add your own items, or edit the book’s to override them.</p>
    <SystemTabs v-slot="{ system }" :systems><CatalogTable :key="system.id" :system /></SystemTabs>
  </div>
</template>
