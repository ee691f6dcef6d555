<script setup lang="ts">
import { MARKS } from '@shared/campaign/commissions'
import type { Commission } from '@shared/campaign/records'
import ActionButton from '@/components/ActionButton.vue'
import RecordLink from '@/components/RecordLink.vue'
import { useCampaign } from '@/stores/campaign'
import NeedItem from '../hall/NeedItem.vue'
import { IN_ROW } from './defaults'
import { openDelivery } from './open'
import SideName from './SideName.vue'
import { useCommissionStatus } from './commission-status'
import StartWorkButton from './StartWorkButton.vue'

const { commission } = defineProps<{ commission: Commission }>()
const campaign = useCampaign()
const status = useCommissionStatus(() => commission)
</script>

<template>
  <NeedItem
    v-if="status.mark !== 'open'"
    :icon="status.mark === 'ready' ? 'i-lucide-package-check' : 'i-lucide-alarm-clock'"
  >
    <RecordLink :id="commission.id" />, for <SideName :of="commission" :account="commission.customer" />, is
    {{ MARKS[status.mark].toLowerCase() }}: {{ campaign.words(status.why) }}.
    <template #action>
      <div v-if="!campaign.state.projects[commission.project ?? '']" class="flex gap-2">
        <StartWorkButton v-if="!commission.project || status.mark === 'short'" :commission v-bind="IN_ROW" />
        <ActionButton
          v-if="commission.project"
          label="Deliver"
          :about="commission.name"
          v-bind="IN_ROW"
          @click="void openDelivery(commission.id)"
        />
      </div>
    </template>
  </NeedItem>
</template>
