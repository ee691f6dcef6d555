<script setup lang="ts">
import { computed } from 'vue'
import { sheetsOn } from '@shared/rules/registry'
import ActionButton from '@/components/ActionButton.vue'
import ArchiveButton from '@/components/ArchiveButton.vue'
import FactList from '@/components/FactList.vue'
import FeaturePanels from '@/components/FeaturePanels.vue'
import MissingRecord from '@/components/MissingRecord.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import RecordNotes from '@/components/RecordNotes.vue'
import { sheetText } from '@/composables/sheet-text'
import { useCampaign } from '@/stores/campaign'
import { usesGuilds } from '../guild-craft/rules'
import RecordHistory from '../ledger/RecordHistory.vue'
import ProjectQueue from '../projects/ProjectQueue.vue'
import { openWorkshopDialog } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const workshop = computed(() => campaign.state.workshops[id])
const queue = computed(() => campaign.queueEntries.filter(({ project }) => project.workshop === id))
</script>

<template>
  <MissingRecord v-if="!workshop" noun="workshop" list="/workshops" />
  <template v-else>
    <PageHeader :title="workshop.name" :lead="workshop.archived ? 'Archived' : undefined">
      <ArchiveButton collection="workshops" :record="workshop" />
      <ActionButton
        label="Edit"
        icon="i-lucide-pencil"
        color="neutral"
        variant="outline"
        @click="void openWorkshopDialog(id)"
      />
    </PageHeader>
    <FactList
      class="card p-4"
      :facts="{
        Owner: workshop.owner,
        Value: campaign.usesCoin && !usesGuilds(campaign.state) && campaign.money(workshop.valueCp),
        Stations: workshop.stations ?? 'Any number',
        Equipment: sheetsOn('workshops', campaign.systems).length > 0 && id,
      }"
    >
      <template #Owner><RecordLink :id="workshop.owner" /></template>
      <template #Equipment>{{ sheetText('workshops', workshop) }}</template>
    </FactList>
    <FeaturePanels :id name="workshop" />
    <PageSection title="Projects here, by priority" flush><ProjectQueue :queue with-crafter /></PageSection>
    <RecordNotes :record="workshop" />
    <RecordHistory :id />
  </template>
</template>
