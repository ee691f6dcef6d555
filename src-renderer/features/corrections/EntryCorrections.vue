<script setup lang="ts">
import { computed } from 'vue'
import { correctedAmount, paymentIn } from '@shared/campaign/corrections'
import { dayOf } from '@shared/core/calendar'
import ActionButton from '@/components/ActionButton.vue'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { useCorrectedLine } from './history'
import { mayRule, openActionCorrection, openCorrection, openCorrectPayment, openOverrule } from './open'

const { entry } = defineProps<{ entry: Entry }>()
const campaign = useCampaign()
const payment = computed(() => paymentIn(campaign.state, entry.fact))
const open = computed(() => campaign.state.projects[entry.fact.project ?? ''])
const isWork = computed(() => entry.fact.project && (open.value?.job ?? !open.value))

const isAction = entry.fact.kind === 'action' && entry.fact.terms !== undefined
const line = useCorrectedLine(entry, Boolean(entry.fact.project ?? payment.value) || entry.fact.kind === 'action')
const corrections = computed(() => line.value?.corrections)

const QUIET = { size: 'sm', color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <p v-for="(correction, index) in corrections" :key="index" class="text-sm text-warning wrap-anywhere">
    On {{ campaign.calendar.format(dayOf(correction.at)) }}. {{ campaign.words(correction.text) }}
  </p>
  <div v-if="mayRule() && !entry.undone && corrections" class="flex flex-wrap gap-2 empty:hidden">
    <ActionButton
      v-if="isWork"
      :label="entry.fact.kind === 'attempt' && entry.fact.rolls ? 'Correct this roll' : 'Correct this project'"
      icon="i-lucide-eraser"
      v-bind="QUIET"
      @click="void openCorrection(entry.fact.project!, entry)"
    />
    <ActionButton
      v-if="isAction"
      label="Correct this action"
      icon="i-lucide-eraser"
      v-bind="QUIET"
      @click="void openActionCorrection(entry)"
    />
    <ActionButton
      v-if="open"
      label="Overrule"
      icon="i-lucide-gavel"
      v-bind="QUIET"
      @click="void openOverrule(open.id)"
    />
    <ActionButton
      v-if="payment"
      label="Correct the amount"
      icon="i-lucide-eraser"
      v-bind="QUIET"
      @click="void openCorrectPayment(entry, correctedAmount(payment, corrections))"
    />
  </div>
</template>
