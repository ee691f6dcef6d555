<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { computed } from 'vue'
import { rowName } from '@shared/rules/model/field-text'
import { defaultsOf, fieldsOf, type FieldContext, type FieldSpec } from '@shared/rules/model/fields'
import type { Fields } from '@shared/rules/model/world'
import RuleField from './RuleField.vue'

const rows = defineModel<Fields[]>({ required: true })
const { field, book } = defineProps<{
  field: FieldSpec & { control: 'list' }
  name: string
  book: Fields[]
  context: FieldContext
  bookRules: Fields
}>()

const columns = computed(() => fieldsOf(field.shape))
/** The book's rows are known by their keys or, in a table that has none, by their places. */
const bookRow = (row: Fields, index: number) =>
  'key' in field.shape.shape ? book.find(({ key }) => key !== undefined && key === row.key) : book[index]
const nameOf = (row: Fields, index: number) => rowName(field, row, index)
const WIDTHS: Partial<Record<FieldSpec['control'], string>> = { text: 'min-w-40', number: 'min-w-16', flag: '' }
</script>

<template>
  <div v-if="rows.length > 0" class="relative overflow-x-auto">
    <table class="text-left text-sm">
      <thead>
        <tr>
          <th
            v-for="column in columns"
            :key="column.key"
            class="caption ps-1 pe-3 align-bottom"
            :class="WIDTHS[column.control] ?? 'min-w-24'"
          >
            {{ column.label }}
          </th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows" :key="`${index} of ${rows.length}`" :aria-label="nameOf(row, index)">
          <td
            v-for="column in columns"
            :key="column.key"
            class="px-1 pb-0.5 align-top"
            :class="{ 'pt-2.5': column.control === 'flag' }"
          >
            <RuleField
              v-if="column.when?.({ ...context, values: row }) ?? true"
              :model-value="row[column.key]"
              :field="column"
              :name="`${name}.${index}.${column.key}`"
              :book="bookRow(row, index)?.[column.key]"
              :context="{ ...context, values: row }"
              :book-rules
              cell
              @update:model-value="rows = rows.with(index, { ...row, [column.key]: $event })"
            />
          </td>
          <td class="pt-1 align-top">
            <UButton
              icon="i-lucide-x"
              :aria-label="`Remove ${nameOf(row, index)}`"
              color="neutral"
              variant="ghost"
              @click="rows = rows.toSpliced(index, 1)"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <div class="flex flex-wrap items-center gap-2">
    <UButton
      icon="i-lucide-plus"
      :label="`Add ${field.noun}`"
      color="neutral"
      variant="soft"
      size="sm"
      @click="rows = [...rows, defaultsOf(field.shape)]"
    />
    <span v-if="isEqual(rows, book)" class="text-xs text-muted">As in the book</span>
    <UButton v-else label="Reset the table" color="neutral" variant="ghost" size="sm" @click="rows = book" />
  </div>
</template>
