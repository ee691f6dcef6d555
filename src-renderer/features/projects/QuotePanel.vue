<script setup lang="ts">
import { computed } from 'vue'
import type { Quote } from '@shared/campaign/projects'
import type { Plan } from '@shared/campaign/records'
import { Refused } from '@shared/core/refused'
import FeaturePanels from '@/components/FeaturePanels.vue'
import FigureList from '@/components/FigureList.vue'
import { useCampaign } from '@/stores/campaign'
import TopUpButton from '../money/TopUpButton.vue'
import OddsPanel from '../planner/OddsPanel.vue'
import MakeBaseButton from './MakeBaseButton.vue'
import { buttonFor } from './remedies'

const { quoted } = defineProps<{ quoted: Quote | Refused; plan: Plan }>()
const campaign = useCampaign()
// The odds push the figures below the fold of a small window.
const headline = computed(() =>
  quoted instanceof Refused
    ? ''
    : quoted.figures.map(({ label, value }) => `${label}: ${campaign.words(value)}`).join(' · '),
)
const bought = computed(() =>
  quoted instanceof Refused ? undefined : quoted.figures.find(({ makeInstead }) => makeInstead)?.makeInstead,
)
const remedy = computed(
  () => !(quoted instanceof Refused) && quoted.remedy && buttonFor(quoted.remedy, quoted.project.crafter),
)
const isBlank = (error: Refused) => ['order.item', 'order.priceCp'].includes(error.field)
</script>

<template>
  <section aria-label="Quote" class="space-y-3 rounded-lg border border-default bg-muted p-4">
    <h3 class="text-xl">{{ quoted instanceof Refused ? 'Quote' : quoted.project.title }}</h3>
    <p v-if="quoted instanceof Refused" class="text-muted">
      {{ isBlank(quoted) ? 'Pick an item, or type its name and price.' : 'Fill in the form to see what it takes.' }}
    </p>
    <template v-else>
      <UAlert
        v-if="quoted.refusal"
        color="error"
        variant="subtle"
        icon="i-lucide-ban"
        title="This cannot be done"
        :description="campaign.words(quoted.refusal)"
      >
        <template v-if="remedy" #actions
          ><UButton :label="remedy.label" size="sm" @click="void remedy.run()"
        /></template>
      </UAlert>
      <UAlert
        v-else-if="quoted.wait"
        color="warning"
        variant="subtle"
        icon="i-lucide-hourglass"
        title="It can be queued, but not started yet"
        :description="campaign.words(quoted.wait)"
      >
        <template #actions><TopUpButton :project="quoted.project" /></template>
      </UAlert>
      <p v-if="headline" class="text-sm text-toned">{{ headline }}</p>
      <MakeBaseButton v-if="bought" :quoted :name="bought" />
      <OddsPanel v-if="!quoted.refusal" :project="quoted.project" />
      <FigureList v-if="quoted.figures.length > 0" :figures="quoted.figures" class="border-t border-default pt-3" />
      <FeaturePanels name="quote" :quote="quoted" :plan />
    </template>
  </section>
</template>
