<script setup lang="ts">
import { computed } from 'vue'
import { packet } from '@shared/handouts/kinds/packet'
import ActionButton from '@/components/ActionButton.vue'
import { host } from '@/host'
import { useCampaign } from '@/stores/campaign'
import { openMessages } from './open'
import { likeliestSpan, savePacketForAll, savePacketForEach } from './saving'

const campaign = useCampaign()
const disabled = computed(() => packet.subject!.options(campaign.state).length === 0)
</script>

<template>
  <section :aria-label="packet.name" class="card space-y-3 border-accented p-4">
    <div>
      <h2 class="text-2xl">{{ packet.name }}</h2>
      <p class="text-muted">{{ packet.summary }}</p>
      <p class="text-sm wrap-anywhere">{{ disabled ? packet.subject!.none : `Covering: ${likeliestSpan().label}` }}</p>
    </div>
    <div class="flex flex-wrap gap-2">
      <ActionButton
        v-if="host.can.savePdf"
        label="Save a PDF for each player"
        icon="i-lucide-files"
        :disabled
        loading-auto
        @click="savePacketForEach()"
      />
      <ActionButton
        label="Save one PDF for all"
        icon="i-lucide-file-down"
        :variant="host.can.savePdf ? 'outline' : 'solid'"
        :disabled
        loading-auto
        @click="savePacketForAll()"
      />
      <ActionButton
        label="Copy messages"
        icon="i-lucide-copy"
        variant="outline"
        :disabled
        @click="openMessages(likeliestSpan().span)"
      />
      <ActionButton
        label="Preview and options"
        color="neutral"
        variant="ghost"
        :disabled
        :to="`/handouts/${packet.id}`"
      />
    </div>
  </section>
</template>
