<script setup lang="ts">
import { computed } from 'vue'
import { sheetChanges } from '@shared/campaign/corrections'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { mayRule } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const changes = computed(() => {
  const project = campaign.state.projects[id]
  return project && mayRule() ? sheetChanges(campaign.state, project) : []
})
const apply = () => act({ type: 'project.applySheets', ids: [id] })
</script>

<template>
  <PageSection v-if="changes.length > 0" title="Today’s figures differ">
    <template #actions><ActionButton label="Apply them" variant="soft" @click="void apply()" /></template>
    <p class="text-sm text-muted">It keeps the figures that it has. Today’s sheets and workshop would give:</p>
    <ul class="wrap-anywhere">
      <li v-for="(change, index) in changes" :key="index">{{ campaign.words(change) }}</li>
    </ul>
  </PageSection>
</template>
