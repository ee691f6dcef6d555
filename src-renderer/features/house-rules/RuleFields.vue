<script setup lang="ts">
import { partition } from 'es-toolkit'
import { computed } from 'vue'
import type { z } from 'zod'
import { fieldsOf } from '@shared/rules/model/fields'
import type { Fields } from '@shared/rules/model/world'
import { useWords } from '@/composables/words'
import RuleField from './RuleField.vue'

const values = defineModel<Fields>({ required: true })
const { schema, rules, only } = defineProps<{
  schema: z.ZodObject
  path: string
  book?: Fields
  rules: Fields
  bookRules: Fields
  only?: 'single values' | 'tables'
}>()
const { world } = useWords()
const context = computed(() => ({ world: world.value, crafter: null, rules, values: values.value }))
const shown = computed(() => {
  const applying = fieldsOf(schema).filter((field) => field.when?.(context.value) ?? true)
  const [tables, singles] = partition(applying, ({ control }) => control === 'group' || control === 'list')
  // Single values come first, so that none seems to belong to the table above it.
  return only === 'tables' ? tables : only ? singles : [...singles, ...tables]
})
</script>

<template>
  <RuleField
    v-for="field in shown"
    :key="field.key"
    :model-value="values[field.key]"
    :field
    :name="`${path}.${field.key}`"
    :book="book?.[field.key]"
    :context
    :book-rules
    @update:model-value="values = { ...values, [field.key]: $event }"
  />
</template>
