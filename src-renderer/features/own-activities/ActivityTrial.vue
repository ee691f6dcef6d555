<script setup lang="ts">
import { computed, reactive, type Ref } from 'vue'
import type { z } from 'zod'
import { goldIn } from '@shared/core/money'
import { activityIdOf, isDeal, type Rules } from '@shared/rules/systems/custom'
import { rowKey } from '@shared/rules/model/fields'
import { useFormState, type Fault } from '@/components/form/form-state'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useCampaign } from '@/stores/campaign'
import { useWords } from '@/composables/words'
import { showFaultsLive } from '../house-rules/live-fault'
import { caseSample } from '../house-rules/samples'
import { useTrial } from '../house-rules/trial'

/** The odds of the activity being built, for a crafter whom the GM describes. */
const { checked } = defineProps<{ checked: z.ZodSafeParseResult<Rules> }>()
const { words } = useWords()
showFaultsLive(useFormState()!.fault as Ref<Fault | null>, () => checked, 'rules')

const { coins } = useCampaign().state.settings
const crafter = reactive({
  level: 5,
  bonus: 0,
  crafters: 1,
  priceCp: 50 * goldIn(coins),
  option: null as string | null,
})
const definition = computed(() => checked.data?.activities[0])
const hasPrice = computed(() => definition.value && (definition.value.makes || isDeal(definition.value)))
const options = computed(() =>
  (definition.value?.options ?? []).map((row) => ({ value: rowKey(row), label: row.name })),
)
const option = computed(
  () => (options.value.find(({ value }) => value === crafter.option) ?? options.value[0])?.value ?? null,
)

const trial = useTrial(
  () => {
    const tried = definition.value
    if (!tried) return undefined
    const given = {
      ...crafter,
      definition: rowKey(tried),
      option: option.value,
      priceCp: hasPrice.value ? crafter.priceCp : null,
      tool: tried.aim === 'tool' && !tried.makes ? 'smith' : null,
    }
    return caseSample(tried.name, activityIdOf(tried), given, coins)
  },
  () => checked.data,
)
</script>

<template>
  <section class="card space-y-3 bg-muted p-3" aria-label="Try it out">
    <h3 class="text-xl">Try it out</h3>
    <div class="grid grid-cols-2 gap-2">
      <UFormField label="Level"><NumberInput v-model="crafter.level" /></UFormField>
      <UFormField v-if="definition?.check !== 'none'" label="Bonus"><NumberInput v-model="crafter.bonus" /></UFormField>
      <UFormField v-if="definition?.team" label="Crafters"><NumberInput v-model="crafter.crafters" /></UFormField>
      <UFormField v-if="hasPrice" label="Price"><MoneyInput v-model="crafter.priceCp" /></UFormField>
      <UFormField v-if="options.length > 0" label="Option" class="col-span-2">
        <ChoiceInput :model-value="option" :options @update:model-value="crafter.option = $event ?? null" />
      </UFormField>
    </div>
    <p v-if="!checked.success" class="text-sm text-muted">Fix the marked field to see the odds.</p>
    <dl v-else class="text-sm">
      <div
        v-for="(value, label) in trial?.odds"
        :key="label"
        class="flex justify-between gap-3 border-t border-default py-1"
        :data-odds="label"
      >
        <dt class="min-w-0 wrap-anywhere text-muted">{{ label }}</dt>
        <dd class="shrink-0 font-semibold text-highlighted">{{ words(value) }}</dd>
      </div>
    </dl>
    <p v-if="trial?.note" class="text-sm text-warning">{{ words(trial.note) }}</p>
    <p class="text-xs text-muted">Every ability score here is 10.</p>
  </section>
</template>
