<script setup lang="ts">
import { computed } from 'vue'
import { facilitiesAt, nextTurnDay } from '@shared/campaign/facilities'
import { strongholdAt } from '@shared/campaign/records'
import { counted } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from '../business/defaults'
import FacilityTable from './FacilityTable.vue'
import { openFacilityDialog, openTurnsDialog } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const facilities = computed(() => facilitiesAt(campaign.state, id))
const archived = computed(() =>
  Object.values(campaign.state.facilities).filter((each) => each.workshop === id && each.archived),
)
const turns = computed(() => strongholdAt(campaign.state, id))
</script>

<template>
  <PageSection title="Facilities" flush>
    <template v-if="!campaign.state.workshops[id]?.archived" #actions>
      <ActionButton v-if="turns" label="Turns and events" v-bind="IN_ROW" @click="void openTurnsDialog(id)" />
      <ActionButton label="Add a facility" icon="i-lucide-plus" v-bind="IN_ROW" @click="void openFacilityDialog(id)" />
    </template>
    <FacilityTable :facilities />
    <p v-if="turns && facilities.length > 0" class="border-t border-muted px-4 py-2 text-sm text-muted">
      A turn lasts {{ counted(turns.turnDays, 'day') }}. Upkeep is next due on
      {{ campaign.calendar.format(nextTurnDay(turns, campaign.today)) }}.
      <template v-if="turns.secret?.percent">Each turn has a {{ turns.secret.percent }}% chance of an event.</template>
    </p>
    <p v-if="archived.length > 0" class="flex flex-wrap gap-x-2 border-t border-muted px-4 py-2 text-sm text-muted">
      Archived: <RecordLink v-for="each in archived" :id="each.id" :key="each.id" />
    </p>
  </PageSection>
</template>
