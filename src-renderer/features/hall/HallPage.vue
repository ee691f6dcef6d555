<script setup lang="ts">
import { computed } from 'vue'
import { recordOptions } from '@shared/rules/model/fields'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import FeaturePanels from '@/components/FeaturePanels.vue'
import PageHeader from '@/components/PageHeader.vue'
import RecordLink from '@/components/RecordLink.vue'
import { useCampaign } from '@/stores/campaign'
import { openAbsence } from '../absence/open'
import { openCharacterDialog } from '../characters/open'
import { openImport } from '../exchange/open'
import BalanceText from '../money/BalanceText.vue'
import { openProjectDialog } from '../projects/open'
import { openSessionDialog } from '../sessions/open'
import { useCrafterRows } from './crafter-rows'
import CrafterTable from './CrafterTable.vue'
import NeedsYou from './NeedsYou.vue'
import WhereThingsStand from './WhereThingsStand.vue'

const campaign = useCampaign()
const rows = useCrafterRows()
const guilds = computed(() => (campaign.usesCoin ? recordOptions(Object.values(campaign.state.guilds)) : []))
</script>

<template>
  <PageHeader title="Guild hall">
    <template v-if="guilds.length > 0" #lead>
      <span v-for="{ value: id } in guilds" :key="id" class="me-4 inline-block"
        ><RecordLink :id /> holds <BalanceText :account="id"
      /></span>
    </template>
    <ActionButton
      v-if="Object.keys(campaign.state.sessions).length === 0"
      label="Begin a session"
      icon="i-lucide-calendar-days"
      color="neutral"
      variant="outline"
      @click="void openSessionDialog()"
    />
    <ActionButton
      v-if="rows.length > 0"
      label="Mark as away"
      icon="i-lucide-footprints"
      color="neutral"
      variant="outline"
      @click="void openAbsence()"
    />
    <ActionButton v-if="rows.length > 0" label="New project" icon="i-lucide-plus" @click="void openProjectDialog()" />
  </PageHeader>

  <!-- In a wide window the crafters have the left to themselves. In a narrow one, what needs the GM comes before them. -->
  <div class="flex flex-col gap-5 xl:flex-row-reverse xl:items-start">
    <div class="max-xl:contents xl:w-80 xl:shrink-0 xl:flex-col xl:gap-5 xl:not-has-[li,a]:hidden xl:flex">
      <NeedsYou v-if="rows.length > 0" :rows />
      <WhereThingsStand class="max-xl:order-last" />
    </div>
    <EmptyState
      v-if="rows.length === 0"
      icon="i-lucide-anvil"
      title="The hall is quiet"
      text="Add a character who can craft, or paste many from a spreadsheet. Then give them a project, and advance time."
      class="flex-1"
    >
      <UButton label="Add a character" icon="i-lucide-user-plus" @click="void openCharacterDialog()" />
      <ActionButton
        label="Paste a roster"
        icon="i-lucide-clipboard-paste"
        color="neutral"
        variant="outline"
        @click="void openImport()"
      />
    </EmptyState>
    <CrafterTable v-else :rows class="min-w-0 flex-1" />
  </div>
  <FeaturePanels name="hall" />
</template>
