<script setup lang="ts">
import { computed } from 'vue'
import { COIN, type Character } from '@shared/rules/model/world'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import PageHeader from '@/components/PageHeader.vue'
import RecordLink from '@/components/RecordLink.vue'
import { moneyColumn, numberColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { useListing } from '@/composables/listing'
import { sheetText } from '@/composables/sheet-text'
import { useCampaign } from '@/stores/campaign'
import { openGrantDays } from '../absence/open'
import ImportButton from '../exchange/ImportButton.vue'
import BalanceText from '../money/BalanceText.vue'
import { openMoveMoney } from '../money/open'
import CharacterPortrait from './CharacterPortrait.vue'
import { openCharacterDialog } from './open'

const campaign = useCampaign()
const { records, isEmpty, hasArchived, showArchived } = useListing(() => campaign.state.characters)

const columns = computed((): Columns<Character> => [
  { label: 'Name', slot: 'name', sortBy: ({ name }) => name, class: 'min-w-48 font-semibold' },
  { label: 'Player', text: ({ kind, player }) => (kind === 'npc' ? 'NPC' : player || 'Player'), class: 'text-muted' },
  numberColumn('Level', ({ level }) => level),
  { label: 'Skills', text: (character) => sheetText('characters', character) },
  moneyColumn('Purse', ({ id }) => campaign.state.balances[id]?.[COIN] ?? 0, { slot: 'purse' }),
])
</script>

<template>
  <PageHeader title="Characters">
    <USwitch v-if="hasArchived" v-model="showArchived" label="Show archived" />
    <ImportButton />
    <ActionButton
      v-if="!isEmpty && campaign.usesCoin"
      label="Move money"
      icon="i-lucide-coins"
      color="neutral"
      variant="outline"
      @click="void openMoveMoney()"
    />
    <ActionButton
      v-if="!isEmpty"
      label="Grant days"
      icon="i-lucide-piggy-bank"
      color="neutral"
      variant="outline"
      @click="void openGrantDays()"
    />
    <ActionButton label="Add a character" icon="i-lucide-plus" @click="void openCharacterDialog()" />
  </PageHeader>
  <EmptyState
    v-if="isEmpty"
    icon="i-lucide-users"
    title="Nobody here yet"
    text="Add the player characters and NPCs who will work between adventures."
  />
  <div v-else class="card">
    <DataTable :rows="records" :columns full-height>
      <template #name="{ row: character }">
        <CharacterPortrait :id="character.id" size="small" class="-my-1 me-2" /><RecordLink :id="character.id" />
        <UBadge v-if="character.archived" label="Archived" color="neutral" variant="subtle" size="sm" class="ms-2" />
      </template>
      <template #purse="{ row }"><BalanceText :account="row.id" /></template
    ></DataTable>
  </div>
</template>
