<script setup lang="ts">
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import PageHeader from '@/components/PageHeader.vue'
import RecordLink from '@/components/RecordLink.vue'
import { useListing } from '@/composables/listing'
import { useCampaign } from '@/stores/campaign'
import BalanceText from '../money/BalanceText.vue'
import GuildSummary from '../guild-craft/GuildSummary.vue'
import { openGuildDialog } from './open'
import { usesGuilds } from '../guild-craft/rules'

const campaign = useCampaign()
const { records, isEmpty, hasArchived, showArchived } = useListing(() => campaign.state.guilds)
</script>

<template>
  <PageHeader title="Guilds">
    <USwitch v-if="hasArchived" v-model="showArchived" label="Show archived" />
    <ActionButton label="Add a guild" icon="i-lucide-plus" @click="void openGuildDialog()" />
  </PageHeader>
  <EmptyState
    v-if="isEmpty"
    icon="i-lucide-shield"
    title="No guild yet"
    text="A guild, or the party’s common purse, has a treasury that can pay for anyone’s work."
  />
  <ul v-else class="grid gap-4 sm:grid-cols-2">
    <li v-for="guild in records" :key="guild.id" class="card p-4">
      <h2 class="text-xl">
        <RecordLink :id="guild.id" />
        <UBadge v-if="guild.archived" label="Archived" color="neutral" variant="subtle" size="sm" class="font-sans" />
      </h2>
      <p v-if="campaign.usesCoin" class="text-muted">
        Treasury: <BalanceText :account="guild.id" class="text-highlighted" />
      </p>
      <GuildSummary v-if="usesGuilds(campaign.state)" :guild />
    </li>
  </ul>
</template>
