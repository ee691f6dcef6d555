<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  chanceText,
  gainsOnlyByLuck,
  lossSentence,
  optionSummary,
  RANKINGS,
  type Choice,
  type Option,
} from '@shared/campaign/forecast'
import type { Project } from '@shared/campaign/records'
import { useCampaign } from '@/stores/campaign'
import { useAdvice } from './advice'

const { project } = defineProps<{ project: Project }>()
defineEmits<{ apply: [choice: Choice] }>()
const campaign = useCampaign()
const { options, ranking, hasDeadline, pending, stale, failure } = useAdvice(() => ({ state: campaign.state, project }))

const AT_FIRST = 4
const all = ref(false)
const shown = computed(() => options.value.filter(({ choice }, place) => all.value || place < AT_FIRST || !choice))
const choices = computed(() => options.value.filter(({ choice }) => choice).length)
const rankings = computed(
  () =>
    Object.entries(RANKINGS).filter(([key]) => key !== 'deadline' || hasDeadline.value) as [
      keyof typeof RANKINGS,
      string,
    ][],
)
const yieldsDiffer = computed(
  () => new Set(options.value.map(({ outlook }) => outlook.worthCp.toPrecision(4))).size > 1,
)
const planned = computed(() => options.value.find(({ choice }) => !choice))
const labelOf = ({ choice }: Option) => choice?.label ?? 'As planned'
</script>

<template>
  <div class="space-y-2" :aria-busy="pending" :data-no-advice="(choices === 0 && !pending && !failure) || undefined">
    <div
      v-if="choices > 0"
      v-memo="[rankings, ranking]"
      role="group"
      aria-label="Sort the choices"
      class="flex flex-wrap gap-1"
    >
      <UButton
        v-for="[key, label] in rankings"
        :key
        :label
        size="sm"
        color="neutral"
        :variant="ranking === key ? 'subtle' : 'ghost'"
        :aria-pressed="ranking === key"
        @click="ranking = key"
      />
    </div>
    <p v-else-if="failure || pending" class="text-sm text-muted">{{ failure ?? 'Comparing the choices…' }}</p>
    <fieldset v-if="choices > 0" :disabled="stale" class="min-w-0 transition-opacity delay-500 disabled:opacity-50">
      <ol v-memo="[shown]" aria-label="Choices" class="divide-y divide-muted">
        <li
          v-for="(option, place) in shown"
          :key="`${place} ${labelOf(option)}`"
          class="flex items-center justify-between gap-3 py-1.5"
        >
          <div class="min-w-0 text-sm">
            <p class="font-semibold wrap-anywhere" :class="option.choice ? 'text-highlighted' : 'text-primary'">
              {{ labelOf(option)
              }}<span v-if="option.outlook.inTime !== null" class="font-normal text-toned">
                · {{ chanceText(option.outlook.inTime) }} on time</span
              >
            </p>
            <p class="text-xs text-muted">{{ campaign.words(optionSummary(option.outlook, yieldsDiffer)) }}</p>
            <p v-if="planned && gainsOnlyByLuck(option, planned)" class="text-xs text-muted italic">
              No sooner or surer than the plan: the difference is within the margin of these estimates.
            </p>
            <p v-for="(loss, at) in option.losses" :key="at" class="text-xs text-error">
              {{ campaign.words(lossSentence(loss)) }}
            </p>
          </div>
          <UButton
            v-if="option.choice"
            label="Apply"
            :aria-label="`Apply: ${labelOf(option)}`"
            size="sm"
            color="neutral"
            variant="outline"
            @click="$emit('apply', option.choice)"
          />
        </li>
      </ol>
    </fieldset>
    <UButton
      v-if="shown.length < options.length"
      :label="`Show all ${choices} choices`"
      color="neutral"
      variant="link"
      size="sm"
      class="px-0"
      @click="all = true"
    />
    <p v-if="choices > 0 && pending && !stale" class="text-xs text-muted">
      Still comparing the choices. These figures may yet change.
    </p>
  </div>
</template>
