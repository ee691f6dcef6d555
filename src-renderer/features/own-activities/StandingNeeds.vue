<script setup lang="ts">
import { computed } from 'vue'
import { standingText, unnamedStanding } from '@shared/campaign/downtime'
import RecordLink from '@/components/RecordLink.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import NeedItem from '../hall/NeedItem.vue'
import { nameStanding } from './standing'

const MOST_SHOWN = 3
const campaign = useCampaign()
const waiting = computed(() => unnamedStanding(campaign.state).slice(0, MOST_SHOWN))
const QUIET = { size: 'sm', color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <NeedItem v-for="{ who, unnamed } in waiting" :key="who" icon="i-lucide-handshake">
    <RecordLink :id="who" /> has something for you to name: {{ unnamed.map(standingText).join(', ') }}.
    <template #action>
      <UButton label="Name" v-bind="QUIET" @click="nameStanding(who, unnamed[0]!)" />
      <UButton label="Leave unnamed" v-bind="QUIET" @click="act({ type: 'standing.leaveUnnamed', character: who })" />
    </template>
  </NeedItem>
</template>
