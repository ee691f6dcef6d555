<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import {
  chanceText,
  compared,
  comparedOrder,
  makersIn,
  precisionSentence,
  roughMoney,
  timeTexts,
  type ComparedItem,
} from '@shared/campaign/forecast'
import type { CampaignState } from '@shared/campaign/records'
import { itemFields } from '@shared/rules/model/catalog'
import { defaultsOf, fieldsOf } from '@shared/rules/model/fields'
import { rulesOf } from '@shared/rules/registry'
import type { RuleSystem } from '@shared/rules/model/system'
import type { Fields } from '@shared/rules/model/world'
import FigureList from '@/components/FigureList.vue'
import FormField from '@/components/form/FormField.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useWords } from '@/composables/words'
import ChanceList from './ChanceList.vue'
import OddsSummary from './OddsSummary.vue'
import { useOutlook } from './outlook'

const { state, system, item } = defineProps<{ state: CampaignState; system: RuleSystem; item: ComparedItem }>()
const { words } = useWords()
const open = ref(false)
const makers = computed(() => makersIn(state, system))
const chosen = ref<string | null>(null)
const maker = computed(() => makers.value.find(({ name }) => name === chosen.value) ?? makers.value[0]!)
const activity = computed(() => maker.value.activity)

const found = computed(() => comparedOrder(state, system, maker.value, item))
const changes = ref<Fields>({})
watch([() => item.name, chosen], () => (changes.value = {}))
const order = computed({
  get: (): Fields => ({ ...defaultsOf(activity.value.order), ...found.value.order, ...changes.value }),
  set(next) {
    const before = order.value
    changes.value = {
      ...changes.value,
      ...Object.fromEntries(Object.entries(next).filter(([key, value]) => value !== before[key])),
    }
  },
})

const job = computed(() => compared(state, activity.value, order.value))
const { outlook, stale, failure } = useOutlook(
  () => ('project' in job.value ? { state, project: job.value.project } : null),
  { inBackground: true },
)
const whyNot = computed(() => {
  if (!('refusal' in job.value))
    return stale.value ? 'Working out the odds…' : (failure.value ?? 'It would take too long to forecast.')
  const { field, refusal } = job.value
  const spec = fieldsOf(activity.value.order).find(({ key }) => field === `order.${key}`)
  if (!spec) return words(refusal)
  return order.value[spec.key] === undefined
    ? `If it makes this, give “${spec.label}” under Details.`
    : `${spec.label}: ${words(refusal)}`
})
const guessed = computed(() => found.value.guessed && Object.keys(changes.value).length === 0)
</script>

<template>
  <tr class="*:align-baseline!" :aria-busy="stale">
    <td>
      <span class="font-serif text-lg font-semibold text-highlighted">{{ system.name }}</span>
      <span class="ms-2 text-xs text-muted">{{ system.games.join(', ') }}</span>
      <p v-if="outlook && guessed" class="text-xs text-muted">Not in its catalog, so check the details.</p>
    </td>
    <template v-if="outlook">
      <td class="figure font-semibold text-highlighted">{{ timeTexts(outlook.time).likely }}</td>
      <td class="figure">{{ timeTexts(outlook.time).late }}</td>
      <td class="figure">{{ outlook.cost.mean === 0 ? 'No coin' : words(roughMoney(outlook.cost.mean)) }}</td>
      <td class="figure">{{ chanceText(outlook.success) }}</td>
    </template>
    <td v-else colspan="4" class="text-muted">{{ whyNot }}</td>
    <td class="figure w-px py-1.5!">
      <UButton
        label="Details"
        :aria-label="`Details of ${system.name}`"
        :aria-expanded="open"
        :trailing-icon="open ? 'i-lucide-chevron-up' : 'i-lucide-chevron-down'"
        size="sm"
        color="neutral"
        variant="ghost"
        @click="open = !open"
      />
    </td>
  </tr>
  <tr v-if="open" class="bg-muted">
    <td colspan="6">
      <div class="grid gap-6 py-2 md:grid-cols-2">
        <div class="fields content-start">
          <p class="col-span-full text-muted">{{ system.summary }}</p>
          <FormField v-if="makers.length > 1" label="Activity"
            ><ChoiceInput
              :model-value="maker.name"
              :options="makers.map(({ name }) => ({ value: name, label: name }))"
              @update:model-value="chosen = $event ?? null"
          /></FormField>
          <SchemaFields
            v-model="order"
            path="order"
            :schema="activity.order"
            :rules="rulesOf(system, state.settings)"
            :crafter="Object.values(state.characters)[0]"
            :only="({ key, control }) => !(key in itemFields) && control !== 'choices'"
          />
        </div>
        <div class="space-y-3">
          <template v-if="outlook">
            <OddsSummary :outlook />
            <ChanceList :outlook />
            <p class="text-xs text-muted">{{ words(precisionSentence(outlook)) }}</p>
          </template>
          <FigureList v-if="'figures' in job" :figures="job.figures" />
        </div>
      </div>
    </td>
  </tr>
</template>
