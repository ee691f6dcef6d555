<script setup lang="ts">
import { computed } from 'vue'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import ItemTable from './ItemTable.vue'
import { openItemDialog } from './open'
import { newestFirst } from './order'

const { owner } = defineProps<{ owner: string }>()
const campaign = useCampaign()
const rows = computed(() =>
  Object.values(campaign.state.items)
    .filter((item) => item.owner === owner)
    .sort(newestFirst),
)
</script>

<template>
  <PageSection title="Items" flush>
    <template #actions
      ><ActionButton
        label="Add an item"
        icon="i-lucide-plus"
        color="neutral"
        variant="outline"
        size="sm"
        @click="void openItemDialog({ owner })"
    /></template>
    <ItemTable :rows empty="Nothing yet." />
  </PageSection>
</template>
