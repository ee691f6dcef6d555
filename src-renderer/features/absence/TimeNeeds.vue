<script setup lang="ts">
import { computed } from 'vue'
import { bankedDaysOf } from '@shared/campaign/time'
import { counted } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { someNames, type CrafterRow } from '../hall/crafter-rows'
import NeedItem from '../hall/NeedItem.vue'
import { openSpendDays } from './open'

const MOST_LISTED = 6

const { rows } = defineProps<{ rows: CrafterRow[] }>()
const campaign = useCampaign()
const gone = computed(() => rows.filter(({ absence }) => absence?.to === null).map(({ id }) => id))
const savers = computed(() =>
  rows.filter(({ id, current }) => current && bankedDaysOf(campaign.state, id) > 0).slice(0, MOST_LISTED),
)
const QUIET = { size: 'sm', color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <NeedItem v-if="gone.length > 0" icon="i-lucide-footprints">
    {{ someNames(gone) }} {{ gone.length > 1 ? 'are' : 'is' }} away until further notice.
    <template #action>
      <ActionButton
        label="Back today"
        v-bind="QUIET"
        @click="void act({ type: 'absence.end', characters: gone, day: campaign.today })"
      />
    </template>
  </NeedItem>
  <NeedItem v-for="{ id } in savers" :key="id" icon="i-lucide-piggy-bank">
    {{ campaign.nameOf(id) }} has {{ counted(bankedDaysOf(campaign.state, id), 'banked day') }}.
    <template #action
      ><ActionButton label="Spend" :about="campaign.nameOf(id)" v-bind="QUIET" @click="void openSpendDays(id)"
    /></template>
  </NeedItem>
</template>
