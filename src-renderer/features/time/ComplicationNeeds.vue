<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import RecordLink from '@/components/RecordLink.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import NeedItem from '../hall/NeedItem.vue'

const MOST_SHOWN = 5
const campaign = useCampaign()
const open = computed(() => Object.values(campaign.state.complications).sort((a, b) => b.day - a.day))
const dismiss = (some: { id: string }[]) => void act({ type: 'complications.dismiss', ids: some.map(({ id }) => id) })
const QUIET = { size: 'sm', color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <NeedItem v-for="each in open.slice(0, MOST_SHOWN)" :key="each.id" icon="i-lucide-triangle-alert">
    A complication for <RecordLink :id="each.who" />: {{ campaign.words(each.text) }}
    <span class="text-sm text-muted"
      >({{ each.title && `${each.title}, ` }}{{ campaign.calendar.format(each.day) }})</span
    >
    <template #action><UButton label="Dismiss" v-bind="QUIET" @click="dismiss([each])" /></template>
  </NeedItem>
  <NeedItem v-if="open.length > MOST_SHOWN" icon="i-lucide-triangle-alert">
    And {{ counted(open.length - MOST_SHOWN, 'earlier complication') }}.
    <template #action><ActionButton label="Dismiss all" v-bind="QUIET" @click="dismiss(open)" /></template>
  </NeedItem>
</template>
