<script setup lang="ts">
import type { Choice } from '@shared/campaign/forecast'
import type { Quote } from '@shared/campaign/projects'
import type { Plan } from '@shared/campaign/records'
import AdviceList from './AdviceList.vue'
import { changeForm, queueGroundwork } from './apply'

/** `plan` is the form's own, so changing it changes the form. */
const { quote, plan } = defineProps<{ quote: Quote; plan: Plan }>()

const apply = ({ change, first }: Choice) => (first ? queueGroundwork(quote.project, first) : changeForm(plan, change))
</script>

<template>
  <section aria-label="Advice" class="space-y-1 border-t border-default pt-3 has-data-no-advice:hidden">
    <h4 class="caption">Advice</h4>
    <AdviceList :project="quote.project" @apply="apply" />
  </section>
</template>
