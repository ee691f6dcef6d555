<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { defaultsOf, fieldsOf, optionsOf, type FieldContext, type FieldSpec } from '@shared/rules/model/fields'
import type { Fields } from '@shared/rules/model/world'
import ChoiceInput from '../inputs/ChoiceInput.vue'
import ChoicesInput from '../inputs/ChoicesInput.vue'
import MoneyInput from '../inputs/MoneyInput.vue'
import NumberInput from '../inputs/NumberInput.vue'
import SuggestInput from '../inputs/SuggestInput.vue'
import WorkInput from '../inputs/WorkInput.vue'
import RulingMark from '../RulingMark.vue'
import FormField from './FormField.vue'
import SchemaFields from './SchemaFields.vue'

const value = defineModel<unknown>()
const { field, context } = defineProps<{ field: FieldSpec; name: string; context: FieldContext }>()

/** The value as the control that its field names takes it. */
const as = <T,>(empty: T) =>
  computed({
    get: () => (value.value ?? empty) as T,
    set: (next) => (value.value = field.optional && next === '' ? null : next),
  })
const [text, amount, flag, choice, choices, group, rows] = [
  as(''),
  as<number | null>(null),
  as(false),
  as<string | null>(null),
  as<string[]>([]),
  as<Fields>({}),
  as<Fields[]>([]),
]

const blank = computed(() => (field.optional ? (field.blank ?? 'None') : undefined))
/** Rows that run over several lines need a frame to tell them apart. */
const isLong = computed(
  () =>
    field.control === 'list' &&
    (fieldsOf(field.shape).length > 4 || fieldsOf(field.shape).some(({ control }) => control === 'list')),
)
const nested = computed(() => ({ rules: context.rules, crafter: context.crafter, unfolded: true }))
</script>

<template>
  <fieldset v-if="field.control === 'group' || field.control === 'list'" class="col-span-full min-w-0 space-y-2">
    <legend class="caption">{{ field.label }}<RulingMark v-if="field.ruling" :id="field.ruling.id" /></legend>
    <p v-if="field.help" class="text-xs text-muted">{{ field.help }}</p>
    <div v-if="field.control === 'group'" class="fields">
      <SchemaFields v-model="group" :schema="field.shape" :path="name" v-bind="nested" />
    </div>
    <template v-else>
      <div
        v-for="(row, index) in rows"
        :key="`${index} of ${rows.length}`"
        class="flex items-start gap-2"
        :class="{ 'card p-3': isLong }"
        role="group"
        :aria-label="`${upperFirst(field.noun)} ${index + 1}`"
      >
        <div class="fields flex-1 grid-cols-[repeat(auto-fit,minmax(10rem,1fr))]">
          <SchemaFields
            :model-value="row"
            :schema="field.shape"
            :path="`${name}.${index}`"
            v-bind="nested"
            @update:model-value="rows = rows.with(index, $event)"
          />
        </div>
        <UButton
          icon="i-lucide-x"
          :aria-label="`Remove ${field.noun} ${index + 1}`"
          color="neutral"
          variant="ghost"
          class="mt-6"
          @click="rows = rows.toSpliced(index, 1)"
        />
      </div>
      <UButton
        icon="i-lucide-plus"
        data-repeats
        :label="`Add ${field.noun}`"
        color="neutral"
        variant="soft"
        size="sm"
        @click="rows = [...rows, defaultsOf(field.shape)]"
      />
    </template>
  </fieldset>

  <FormField v-else-if="field.control === 'flag'" :name>
    <UCheckbox v-model="flag" :label="field.label" :description="field.help" :ui="{ description: 'text-xs' }" />
    <RulingMark v-if="field.ruling" :id="field.ruling.id" />
  </FormField>

  <FormField v-else :name :label="field.label" :help="field.help" :wide="field.control === 'text' && field.long">
    <template v-if="field.ruling" #hint><RulingMark :id="field.ruling.id" /></template>
    <template v-if="field.control === 'text'">
      <UTextarea v-if="field.long" v-model="text" :rows="1" autoresize />
      <SuggestInput
        v-else-if="field.suggestions"
        v-model="text"
        :suggestions="field.suggestions"
        :placeholder="blank"
      />
      <UInput v-else v-model="text" :placeholder="blank" />
    </template>
    <NumberInput v-else-if="field.control === 'number'" v-model="amount" :blank />
    <MoneyInput v-else-if="field.control === 'money'" v-model="amount" :blank :usual-cp="field.usualCp" />
    <WorkInput v-else-if="field.control === 'work'" v-model="amount" :blank :largest="field.largest" />
    <ChoiceInput
      v-else-if="field.control === 'choice'"
      :model-value="choice ?? (field.firstIfEmpty && optionsOf(field.options, context)[0]?.value)"
      :blank="field.firstIfEmpty ? undefined : blank"
      :options="optionsOf(field.options, context)"
      @update:model-value="choice = $event ?? null"
    />
    <ChoicesInput
      v-else-if="field.control === 'choices'"
      v-model="choices"
      :placeholder="field.blank"
      :options="optionsOf(field.options, context)"
    />
  </FormField>
</template>
