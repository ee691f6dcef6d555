<script setup lang="ts">
import { computed } from 'vue'
import { sheetsOn } from '@shared/rules/registry'
import EmptyState from '@/components/EmptyState.vue'
import PageHeader from '@/components/PageHeader.vue'
import RecordLink from '@/components/RecordLink.vue'
import SheetSummary from '@/components/SheetSummary.vue'
import { useListing } from '@/composables/listing'
import { useCampaign } from '@/stores/campaign'
import { researchAt, usesGuilds } from '../guild-craft/rules'
import { openWorkshopDialog } from './open'

const campaign = useCampaign()
const { records, isEmpty, hasArchived, showArchived } = useListing(() => campaign.state.workshops)
const equipped = computed(() => sheetsOn('workshops', campaign.systems).length > 0)
const researched = computed(() => usesGuilds(campaign.state))
</script>

<template>
  <PageHeader title="Workshops">
    <USwitch v-if="hasArchived" v-model="showArchived" label="Show archived" />
    <UButton label="Add a workshop" icon="i-lucide-plus" @click="void openWorkshopDialog()" />
  </PageHeader>
  <EmptyState
    v-if="isEmpty"
    icon="i-lucide-anvil"
    title="No workshops yet"
    text="A crafter needs none to start. Add one for its tools, its laboratory, or to research recipes in."
  />
  <div v-else class="card overflow-x-auto">
    <table class="ruled">
      <thead>
        <tr>
          <th>Name</th>
          <th>Owner</th>
          <th v-if="equipped">Equipment</th>
          <th v-if="researched">Research</th>
          <th class="figure">Stations</th>
          <th v-if="campaign.usesCoin" class="figure">Value</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="workshop in records" :key="workshop.id">
          <td class="font-semibold">
            <RecordLink :id="workshop.id" />
            <UBadge v-if="workshop.archived" label="Archived" color="neutral" variant="subtle" size="sm" />
          </td>
          <td><RecordLink :id="workshop.owner" /></td>
          <td v-if="equipped"><SheetSummary collection="workshops" :record="workshop" /></td>
          <td v-if="researched">{{ researchAt(campaign.state, workshop) }}</td>
          <td class="figure">{{ workshop.stations ?? 'Any' }}</td>
          <td v-if="campaign.usesCoin" class="figure">
            {{ campaign.money(workshop.valueCp) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
