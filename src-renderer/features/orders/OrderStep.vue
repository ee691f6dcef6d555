<script setup lang="ts">
import { computed } from 'vue'
import { glanceAt, shortSentence } from '@shared/campaign/forecast'
import { asidesOf, type Step } from '@shared/campaign/orders'
import type { OrderTerms } from '@shared/campaign/records'
import { build } from '@shared/rules/kits/facility/build'
import { useCampaign } from '@/stores/campaign'
import TopUpButton from '../money/TopUpButton.vue'
import { useOutlook } from '../planner/outlook'
import { buttonFor } from '../projects/remedies'

/** A `held` step comes after one that needs mending. */
const { step, terms } = defineProps<{ step: Step; terms: OrderTerms; held: boolean }>()
const emit = defineEmits<{ reword: [words: string]; details: [] }>()
const campaign = useCampaign()
const quote = computed(() => step.work?.quote)
const isBuilding = computed(() => quote.value?.activity.id === build.id)
const { outlook, stale } = useOutlook(() => step.proposal ?? null)
const wait = computed(() => !step.problem && (quote.value?.wait ?? (outlook.value && shortSentence(outlook.value))))
const remedy = computed(() => quote.value?.remedy && buttonFor(quote.value.remedy, quote.value.project.crafter))

const CHIP =
  'cursor-pointer rounded-md px-2 py-0.5 text-start font-medium ring ring-accented ring-inset hover:bg-elevated'
</script>

<template>
  <li class="flex items-start gap-2 wrap-anywhere">
    <UIcon
      :name="step.problem ? 'i-lucide-circle-help' : held ? 'i-lucide-hourglass' : 'i-lucide-check'"
      class="mt-0.5 size-4 shrink-0"
      :class="step.problem ? 'text-warning' : held ? 'text-muted' : 'text-success'"
    />
    <div class="min-w-0 flex-1">
      <p v-if="quote">
        <strong class="text-highlighted">{{ quote.project.title }}</strong>{{
          campaign.words(asidesOf(step.work!.plan, terms))
        }}
        <span v-if="outlook && !step.problem" class="ms-1.5 text-toned" :class="{ italic: stale }" data-odds="glance">{{
          campaign.words(glanceAt(outlook))
        }}</span>
      </p>
      <p v-else-if="step.says">{{ step.says }}</p>
      <p v-for="note in step.notes" :key="note" class="text-xs text-toned italic">{{ note }}</p>
      <p v-if="wait" class="flex flex-wrap items-center gap-x-2 text-warning">
        {{ campaign.words(wait) }} <TopUpButton v-if="quote?.wait" :project="quote.project" />
      </p>
      <div v-if="step.problem" class="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span class="line-clamp-3 text-warning">{{ step.problem }}</span>
        <button v-if="remedy" type="button" :class="CHIP" @click="void remedy.run()">
          {{ remedy.label }}
        </button>
        <button
          v-for="{ label, words } in step.suggestions"
          :key="label"
          type="button"
          :class="CHIP"
          @click="emit('reword', words)"
        >
          {{ label }}
        </button>
        <button type="button" class="link text-muted" @click="emit('reword', '')">Leave out</button>
      </div>
    </div>
    <button
      v-if="!step.says && !isBuilding"
      type="button"
      class="link shrink-0 text-muted"
      :aria-label="`Details of ${quote?.project.title ?? step.words}`"
      @click="emit('details')"
    >
      Details
    </button>
  </li>
</template>
