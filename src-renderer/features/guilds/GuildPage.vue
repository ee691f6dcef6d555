<script setup lang="ts">
import { computed } from 'vue'
import ActionButton from '@/components/ActionButton.vue'
import ArchiveButton from '@/components/ArchiveButton.vue'
import FeaturePanels from '@/components/FeaturePanels.vue'
import MissingRecord from '@/components/MissingRecord.vue'
import PageHeader from '@/components/PageHeader.vue'
import RecordNotes from '@/components/RecordNotes.vue'
import { useCampaign } from '@/stores/campaign'
import OwnedItems from '../items/OwnedItems.vue'
import RecordHistory from '../ledger/RecordHistory.vue'
import PurseSection from '../money/PurseSection.vue'
import GuildSummary from '../guild-craft/GuildSummary.vue'
import { openGuildDialog } from './open'
import { usesGuilds } from '../guild-craft/rules'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const guild = computed(() => campaign.state.guilds[id])
</script>

<template>
  <MissingRecord v-if="!guild" noun="guild" list="/guilds" />
  <template v-else>
    <PageHeader :title="guild.name">
      <template v-if="guild.archived" #lead>Archived</template>
      <template v-else-if="usesGuilds(campaign.state)" #lead><GuildSummary :guild /></template>
      <ArchiveButton collection="guilds" :record="guild" />
      <ActionButton
        label="Edit"
        icon="i-lucide-pencil"
        color="neutral"
        variant="outline"
        @click="void openGuildDialog(id)"
      />
    </PageHeader>
    <PurseSection v-if="campaign.usesCoin" title="Treasury" :account="id" />
    <FeaturePanels :id name="guild" />
    <OwnedItems :owner="id" />
    <RecordNotes :record="guild" />
    <RecordHistory :id :account="id" />
  </template>
</template>
