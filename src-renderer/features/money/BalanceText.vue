<script setup lang="ts">
import { computed } from 'vue'
import { balanceText } from '@shared/campaign/accounts'
import { useCampaign } from '@/stores/campaign'

const { account } = defineProps<{ account: string }>()
const campaign = useCampaign()
const text = computed(() => campaign.words(balanceText(campaign.state, account)))
</script>

<template>
  <span>{{ text }}</span>
</template>
