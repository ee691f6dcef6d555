<script setup lang="ts">
import { isEqual, uniq } from 'es-toolkit'
import { computed, ref } from 'vue'
import type { RuleSystem } from '@shared/rules/model/system'
import type { Fields } from '@shared/rules/model/world'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useCampaign } from '@/stores/campaign'
import { samplesOf } from './samples'
import { useTrial } from './trial'

/** One job's odds under the book, and under the rules as typed. Those are undefined while they have a fault. */
const { system, rules } = defineProps<{ system: RuleSystem; rules?: Fields }>()
const campaign = useCampaign()
const samples = computed(() => samplesOf(campaign.state, system))
const chosen = ref('0')
const sample = () => samples.value[Number(chosen.value)]
const book = useTrial(sample, () => ({}))
const ours = useTrial(sample, () => rules)
const labels = computed(() => uniq([book.value, ours.value].flatMap((trial) => Object.keys(trial?.odds ?? {}))))
</script>

<template>
  <div v-if="samples.length > 0" class="space-y-1">
    <UFormField
      label="Sample job"
      orientation="horizontal"
      :ui="{ root: 'justify-start', container: 'min-w-0 flex-1' }"
    >
      <ChoiceInput
        v-model="chosen"
        :options="samples.map(({ title }, index) => ({ value: String(index), label: title }))"
      />
    </UFormField>
    <div class="overflow-x-auto" tabindex="0">
      <table class="w-full text-left text-sm whitespace-nowrap" aria-label="Odds of the sample job">
        <thead>
          <tr>
            <td />
            <th v-for="label in labels" :key="label" class="px-2 text-xs font-normal text-muted">{{ label }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(trial, title) in { Book: book, Ours: ours }" :key="title">
            <th scope="row" class="caption w-0 pe-2">{{ title }}</th>
            <template v-if="trial && Object.keys(trial.odds).length > 0">
              <td
                v-for="label in labels"
                :key="label"
                class="px-2"
                :class="{ 'font-semibold text-primary': !isEqual(trial.odds[label], book?.odds[label]) }"
              >
                {{ campaign.words(trial.odds[label] ?? '–') }}
              </td>
            </template>
            <td v-if="!trial || trial.note" :colspan="labels.length || 1" class="px-2 whitespace-normal text-muted">
              {{ campaign.words(trial?.note ?? (rules ? '…' : 'Fix the marked field to see its odds.')) }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>
