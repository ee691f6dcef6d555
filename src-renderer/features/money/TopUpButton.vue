<script setup lang="ts">
import { computed } from 'vue'
import { shortfallOf } from '@shared/campaign/projects'
import type { Project } from '@shared/campaign/records'
import ActionButton from '@/components/ActionButton.vue'
import { useCampaign } from '@/stores/campaign'
import { openMoveMoney } from './open'

const { project } = defineProps<{ project: Project }>()
const campaign = useCampaign()
const shortfall = computed(() => shortfallOf(campaign.state, project))
</script>

<template>
  <ActionButton
    v-if="shortfall"
    :label="`Add ${campaign.money(shortfall.cp)}`"
    size="sm"
    color="neutral"
    variant="outline"
    @click="void openMoveMoney({ to: shortfall.account, cp: shortfall.cp })"
  />
</template>
