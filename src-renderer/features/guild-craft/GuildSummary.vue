<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '@shared/core/words'
import { guildSheet, masterOf, membersOf } from '@shared/rules/systems/guild'
import { readSheet } from '@shared/rules/model/system'
import type { Guild } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'

const { guild } = defineProps<{ guild: Guild }>()
const campaign = useCampaign()
const text = computed(() => {
  const { kind, crafts } = readSheet(guildSheet, guild)
  const master = masterOf(campaign.state, guild)
  return [
    kind === 'family' && 'A family',
    counted(membersOf(campaign.state, guild).length, 'member'),
    master && `led by ${master.name}`,
    crafts.length > 0 && `teaches ${listed(crafts.map(({ name }) => name))}`,
  ]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <span class="text-muted wrap-anywhere">{{ text }}</span>
</template>
