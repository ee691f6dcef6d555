<script setup lang="ts">
import { MARKS } from '@shared/campaign/commissions'
import type { Commission } from '@shared/campaign/records'
import { useCampaign } from '@/stores/campaign'
import { useCommissionStatus } from './commission-status'

const { commission } = defineProps<{ commission: Commission }>()
const campaign = useCampaign()
const status = useCommissionStatus(() => commission)
const TONES = {
  delivered: 'success',
  ready: 'success',
  overdue: 'error',
  short: 'warning',
  atRisk: 'warning',
  open: 'neutral',
  cancelled: 'neutral',
} as const
</script>

<template>
  <span>
    <UBadge :label="MARKS[status.mark]" :color="TONES[status.mark]" variant="subtle" class="me-1" />
    <span class="text-muted">{{ campaign.words(status.why) }}</span>
  </span>
</template>
