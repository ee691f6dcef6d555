<script setup lang="ts">
import { MARKS, type CommissionStatus } from '@shared/campaign/commissions'
import { useCampaign } from '@/stores/campaign'

defineProps<{ status: CommissionStatus }>()
const campaign = useCampaign()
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
