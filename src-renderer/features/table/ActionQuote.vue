<script setup lang="ts">
import { computed } from 'vue'
import type { Quote } from '@shared/campaign/projects'
import { actionOutlook } from '@shared/campaign/table'
import FigureList from '@/components/FigureList.vue'
import { useCampaign } from '@/stores/campaign'

const { quote, typed } = defineProps<{ quote: Quote | null; typed: { oneOff?: number }[] }>()
const campaign = useCampaign()
const outlook = computed(
  () => quote?.prepared && actionOutlook(quote.activity, quote.prepared, campaign.playersWatching, typed),
)
const obstacle = computed(() => quote?.refusal ?? quote?.wait)
const percent = new Intl.NumberFormat('en-GB', { style: 'percent', maximumFractionDigits: 1 })
</script>

<template>
  <section aria-label="Before the roll" class="space-y-3 rounded-lg bg-muted p-3">
    <p v-if="obstacle" role="status" class="text-error wrap-anywhere">{{ campaign.words(obstacle) }}</p>
    <p v-else-if="!outlook" class="text-muted">Fill in the action to see its check.</p>
    <template v-if="outlook">
      <FigureList :figures="outlook.figures" />
      <ul
        v-if="outlook.chances.length > 0"
        aria-label="Chances"
        class="space-y-0.5 border-t border-default pt-2 text-sm"
      >
        <li v-for="{ text, chance } in outlook.chances" :key="text" class="flex justify-between gap-3">
          <span>{{ text }}</span> <span class="font-semibold text-highlighted">{{ percent.format(chance) }}</span>
        </li>
      </ul>
      <p v-else-if="outlook.figures.length === 0" class="text-muted">No check is needed.</p>
    </template>
  </section>
</template>
