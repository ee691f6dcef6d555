<script setup lang="ts">
import { upperFirst, xor } from 'es-toolkit'
import { computed } from 'vue'
import { PARTS, type Part, type Proposal } from '@shared/campaign/corrections'
import { useCampaign } from '@/stores/campaign'

/** The parts that the GM leaves alone. */
const waived = defineModel<Part[]>({ required: true })
const { proposal } = defineProps<{ proposal: Proposal }>()
const campaign = useCampaign()
const parts = computed(() => (Object.keys(PARTS) as Part[]).filter((part) => proposal[part].length > 0))
</script>

<template>
  <div class="space-y-3 wrap-anywhere">
    <ul v-if="proposal.course.length > 0" class="text-sm text-toned">
      <li v-for="(step, index) in proposal.course" :key="index">{{ campaign.words(step) }}</li>
    </ul>
    <div v-for="part in parts" :key="part">
      <UCheckbox
        :model-value="!waived.includes(part)"
        :label="PARTS[part]"
        @update:model-value="waived = xor(waived, [part])"
      />
      <ul class="ps-6">
        <li v-if="waived.includes(part)" class="text-muted">Left as they were.</li>
        <li v-for="(change, index) in proposal[part]" v-else :key="index" class="text-highlighted">
          {{ upperFirst(campaign.words(change)) }}
        </li>
      </ul>
    </div>
    <p v-if="parts.length === 0" class="text-muted">It makes no difference in money, days or items.</p>
    <p v-for="(flag, index) in proposal.flags" :key="index" class="flex gap-2 text-warning" data-flag>
      <UIcon name="i-lucide-flag" class="mt-1 size-4 shrink-0" />{{ campaign.words(flag) }}
    </p>
  </div>
</template>
