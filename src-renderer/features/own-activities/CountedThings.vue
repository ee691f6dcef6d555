<script setup lang="ts">
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { openDialog } from '@/composables/dialogs'
import { useOwnActivities } from './own-activities'

const { rules } = useOwnActivities()
const edit = () => void openDialog(import('./CountedThingsDialog.vue'), {})
</script>

<template>
  <PageSection title="Counted things">
    <template #actions>
      <ActionButton
        label="Edit"
        aria-label="Edit counted things"
        color="neutral"
        variant="outline"
        size="sm"
        @click="edit"
      />
    </template>
    <p class="wrap-anywhere text-highlighted">{{ rules.things.map(({ name }) => name).join(' · ') || 'None' }}</p>
    <p class="text-sm text-muted">Characters keep these. An activity can earn them, cost them or require them.</p>
  </PageSection>
</template>
