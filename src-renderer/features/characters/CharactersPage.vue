<script setup lang="ts">
import EmptyState from '@/components/EmptyState.vue'
import PageHeader from '@/components/PageHeader.vue'
import RecordLink from '@/components/RecordLink.vue'
import SheetSummary from '@/components/SheetSummary.vue'
import { useListing } from '@/composables/listing'
import { useCampaign } from '@/stores/campaign'
import { openGrantDays } from '../absence/open'
import ImportButton from '../exchange/ImportButton.vue'
import BalanceText from '../money/BalanceText.vue'
import { openMoveMoney } from '../money/open'
import { openCharacterDialog } from './open'

const campaign = useCampaign()
const { records, isEmpty, hasArchived, showArchived } = useListing(() => campaign.state.characters)
</script>

<template>
  <PageHeader title="Characters">
    <USwitch v-if="hasArchived" v-model="showArchived" label="Show archived" />
    <ImportButton />
    <UButton
      v-if="!isEmpty && campaign.usesCoin"
      label="Move money"
      icon="i-lucide-coins"
      color="neutral"
      variant="outline"
      @click="void openMoveMoney()"
    />
    <UButton
      v-if="!isEmpty"
      label="Grant days"
      icon="i-lucide-piggy-bank"
      color="neutral"
      variant="outline"
      @click="void openGrantDays()"
    />
    <UButton label="Add a character" icon="i-lucide-plus" @click="void openCharacterDialog()" />
  </PageHeader>
  <EmptyState
    v-if="isEmpty"
    icon="i-lucide-users"
    title="Nobody here yet"
    text="Add the player characters and NPCs who will work between adventures."
  />
  <div v-else class="card overflow-x-auto">
    <table class="ruled">
      <thead>
        <tr>
          <th>Name</th>
          <th>Player</th>
          <th class="figure">Level</th>
          <th>Skills</th>
          <th v-if="campaign.usesCoin" class="figure">Purse</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="character in records" :key="character.id">
          <td class="min-w-36 font-semibold">
            <RecordLink :id="character.id" />
            <UBadge v-if="character.archived" label="Archived" color="neutral" variant="subtle" size="sm" />
          </td>
          <td class="text-muted wrap-anywhere">
            {{ character.kind === 'npc' ? 'NPC' : character.player || 'Player' }}
          </td>
          <td class="figure">{{ character.level }}</td>
          <td><SheetSummary collection="characters" :record="character" /></td>
          <td v-if="campaign.usesCoin" class="figure"><BalanceText :account="character.id" /></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
