<script setup lang="ts">
import { computed } from 'vue'
import { buildingPlan, canBeEnlarged, offersAt } from '@shared/campaign/facilities'
import { facilityOf, ownerOfFacility } from '@shared/campaign/records'
import { standingOrdersIn } from '@shared/campaign/trade'
import { listed } from '@shared/core/words'
import { sizeOf } from '@shared/rules/kits/facility/staff'
import ActionButton from '@/components/ActionButton.vue'
import ArchiveButton from '@/components/ArchiveButton.vue'
import FactList from '@/components/FactList.vue'
import MissingRecord from '@/components/MissingRecord.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import RecordNotes from '@/components/RecordNotes.vue'
import { useCampaign } from '@/stores/campaign'
import RecordHistory from '../ledger/RecordHistory.vue'
import ProjectQueue from '../projects/ProjectQueue.vue'
import StandingOrderList from '../standing/StandingOrderList.vue'
import { openFacilityDialog, openFacilityOrder } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const facility = computed(() => campaign.state.facilities[id])
const size = computed(() => sizeOf(facility.value!))
const offers = computed(() => offersAt(campaign.state, facility.value!))
const work = computed(() =>
  campaign.queueEntries.filter(({ project }) => facilityOf(campaign.state, project.crafter)?.id === id),
)
const queue = computed(() => work.value.filter(({ project }) => project.crafter === id))
const building = computed(() => work.value.filter(({ project }) => project.crafter !== id))
const standing = computed(() => standingOrdersIn(campaign.state).get(id))
const QUIET = { color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <MissingRecord v-if="!facility" noun="facility" list="/workshops" />
  <template v-else>
    <PageHeader :title="facility.name" :lead="facility.archived ? 'Archived' : facility.about">
      <ArchiveButton collection="facilities" :record="facility" />
      <ActionButton
        label="Edit"
        icon="i-lucide-pencil"
        v-bind="QUIET"
        @click="void openFacilityDialog(facility.workshop, id)"
      />
      <template v-if="!facility.archived">
        <ActionButton
          v-if="canBeEnlarged(campaign.state, facility)"
          :label="size || building.length > 0 ? 'Enlarge' : 'Build'"
          icon="i-lucide-hammer"
          v-bind="QUIET"
          @click="void openFacilityOrder({ facility: id, plan: buildingPlan(campaign.state, facility) })"
        />
        <ActionButton
          v-if="offers.length > 0"
          label="Give an order"
          icon="i-lucide-plus"
          @click="void openFacilityOrder({ facility: id })"
        />
      </template>
    </PageHeader>
    <FactList
      class="card p-4"
      :facts="{
        Workshop: facility.workshop,
        Owner: ownerOfFacility(campaign.state, facility),
        Size: size?.name ?? 'Not yet built',
        Staff: size && `${size.staff}${facility.people && `: ${facility.people}`}`,
        Upkeep: size && campaign.usesCoin && `${campaign.money(size.upkeepCp)} a turn`,
        Orders: listed(offers.map(({ name }) => name)) || 'None',
      }"
    >
      <template #Workshop><RecordLink :id="facility.workshop" /></template>
      <template #Owner><RecordLink :id="ownerOfFacility(campaign.state, facility)" /></template>
    </FactList>
    <PageSection v-if="building.length > 0" title="Building work" flush><ProjectQueue :queue="building" /></PageSection>
    <PageSection title="Queue" flush><ProjectQueue :queue /></PageSection>
    <PageSection v-if="standing" title="Standing order" flush><StandingOrderList :orders="[standing]" /></PageSection>
    <RecordNotes :record="{ ...facility, notes: '' }" />
    <RecordHistory :id />
  </template>
</template>
