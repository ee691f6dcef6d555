<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { ofKind } from '@shared/campaign/ledger'
import { correctedAmount, paymentIn } from '@shared/campaign/corrections'
import { dayOf } from '@shared/core/calendar'
import { ledgerEntries } from '@/composables/history'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { gathered } from './history'
import { mayRule, openCorrection, openCorrectPayment, openOverrule } from './open'

const { entry } = defineProps<{ entry: Entry }>()
const campaign = useCampaign()
const payment = computed(() => paymentIn(entry.fact))
const open = computed(() => campaign.state.projects[entry.fact.project ?? ''])
const isWork = computed(() => entry.fact.project && (open.value?.job ?? !open.value))

const corrections = computedAsync(async () => {
  if (!campaign.state || !(entry.fact.project || payment.value)) return []
  const rulings = await gathered(ledgerEntries({ category: 'ruling', from: dayOf(entry.fact.at) }))
  return rulings
    .map(({ fact }) => fact)
    .filter(ofKind('projectCorrected', 'paymentCorrected'))
    .filter(({ corrects }) => corrects === entry.key)
}, null)

const QUIET = { size: 'sm', color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <p v-for="(correction, index) in corrections" :key="index" class="text-sm text-warning wrap-anywhere">
    On {{ campaign.calendar.format(dayOf(correction.at)) }}. {{ campaign.words(correction.text) }}
  </p>
  <div v-if="mayRule() && !entry.undone && corrections" class="flex flex-wrap gap-2 empty:hidden">
    <UButton
      v-if="isWork"
      :label="entry.fact.kind === 'attempt' && entry.fact.rolls ? 'Correct this roll' : 'Correct this project'"
      icon="i-lucide-eraser"
      v-bind="QUIET"
      @click="void openCorrection(entry.fact.project!, entry)"
    />
    <UButton v-if="open" label="Overrule" icon="i-lucide-gavel" v-bind="QUIET" @click="void openOverrule(open.id)" />
    <UButton
      v-if="payment"
      label="Correct the amount"
      icon="i-lucide-eraser"
      v-bind="QUIET"
      @click="void openCorrectPayment(entry, correctedAmount(payment, corrections))"
    />
  </div>
</template>
