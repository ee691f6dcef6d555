<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { computed } from 'vue'
import { fieldText } from '@shared/rules/model/field-text'
import type { FieldContext, FieldSpec } from '@shared/rules/model/fields'
import type { Fields } from '@shared/rules/model/world'
import SchemaField from '@/components/form/SchemaField.vue'
import RulingMark from '@/components/RulingMark.vue'
import { useWords } from '@/composables/words'
import BookValue from './BookValue.vue'
import RuleFields from './RuleFields.vue'
import RuleTable from './RuleTable.vue'

/** One house rule beside the book's value, which a row that the GM added has none of. A `cell` shows it only where they differ. */
const value = defineModel<unknown>()
const { book } = defineProps<{
  field: FieldSpec
  name: string
  book?: unknown
  context: FieldContext
  bookRules: Fields
  cell?: boolean
}>()
const { words } = useWords()
const changed = computed(() => book !== undefined && !isEqual(value.value, book))
const group = computed({ get: () => value.value as Fields, set: (next) => (value.value = next) })
const rows = computed({ get: () => (value.value ?? []) as Fields[], set: (next) => (value.value = next) })
const bookGroup = computed(() => book as Fields | undefined)
const bookRows = computed(() => (book ?? []) as Fields[])
</script>

<template>
  <fieldset
    v-if="field.control === 'group' || field.control === 'list'"
    class="col-span-full min-w-0 space-y-2 border-t border-default pt-1"
  >
    <legend class="pe-2">
      <span class="font-serif text-lg font-semibold [fieldset_fieldset_&]:text-base text-highlighted">{{
        field.label
      }}</span>
      <RulingMark v-if="field.ruling" :id="field.ruling.id" />
    </legend>
    <p v-if="field.help" class="text-xs text-muted">{{ field.help }}</p>
    <div v-if="field.control === 'group'" class="fields">
      <RuleFields
        v-model="group"
        :schema="field.shape"
        :path="name"
        :book="bookGroup"
        :rules="context.rules"
        :book-rules
      />
    </div>
    <RuleTable v-else v-model="rows" :field :name :book="bookRows" :context :book-rules />
  </fieldset>
  <div v-else class="min-w-0" :class="cell ? '[&_label]:sr-only' : 'self-end'">
    <SchemaField
      v-model="value"
      :field="{ ...field, ruling: undefined, help: cell ? undefined : field.help }"
      :name
      :context
    />
    <BookValue
      v-if="changed || (!cell && book !== undefined)"
      :label="field.label"
      :text="words(fieldText(field, book, { ...context, rules: bookRules }))"
      :changed
      @reset="value = book"
      ><RulingMark v-if="field.ruling" :id="field.ruling.id"
    /></BookValue>
  </div>
</template>
