<script setup lang="ts" generic="Row">
import { useIntersectionObserver } from '@vueuse/core'
import { compact } from 'es-toolkit'
import { computed, shallowRef, useTemplateRef } from 'vue'
import RecordLink from '../RecordLink.vue'
import type { Column, Columns } from './columns'
import { nextSort, type Sort } from './sorting'
import { canSort, useTableRows, type RowSource } from './table-rows'

const {
  rows,
  columns,
  rowKey = (row: Row, index: number) => (row as { id?: string }).id ?? index,
  atOnce = 25,
} = defineProps<{
  /** The whole list in its usual order, or what `useStoredRows` gives. */
  rows: RowSource<Row>
  columns: Columns<Row>
  rowKey?: (row: Row, index: number) => string | number
  label?: string
  /** Shown in place of a table with no rows. */
  empty?: string
  /** It scrolls with the page or dialog. Otherwise a long table scrolls by itself, so that what follows stays in reach. */
  fullHeight?: boolean
  /** Columns take the widths in their `headClass`, whatever they hold. */
  fixed?: boolean
  /** How many rows are drawn at first, and then each time that the end comes near. */
  atOnce?: number
}>()
const slots = defineSlots<
  Record<string, (props: { row: Row }) => unknown> & {
    /** Draws a record's `tr`s, in place of the columns' cells. */
    row?(props: { row: Row; previous: Row | undefined; sorted: boolean }): unknown
  }
>()

const ACTIONS: Column<Row> = { label: 'Actions', slot: 'actions', unlabelled: true, class: 'actions' }
const shown = computed(() => compact([...columns, !!slots.actions && ACTIONS]))

// The order is kept in the browser's history, so that Back finds the table as it was left, and a new visit starts afresh.
const keptAs = `sort by ${shown.value.map(({ label }) => label).join()}`
const sort = shallowRef<Sort | null>(history.state?.[keptAs] ?? null)
const valueIn = (column?: Column<Row>) => (canSort(rows) ? (column?.sortBy ?? column?.text) : undefined)
const order = computed(() => {
  const valueOf = valueIn(shown.value.find(({ label }) => label === sort.value?.by))
  return valueOf ? { valueOf, descending: sort.value!.descending } : null
})
const direction = ({ label }: Column<Row>) =>
  order.value && sort.value?.by === label ? (sort.value.descending ? 'descending' : 'ascending') : undefined

const { pages, isReading } = useTableRows(
  () => rows,
  () => order.value,
  atOnce,
)
const drawn = computed(() => pages.value.rows.value)
const isLong = computed(() => pages.value.hasMore.value || drawn.value.length > atOnce)
useIntersectionObserver(useTemplateRef<HTMLElement>('nearTheEnd'), (entries) => {
  if (entries.at(-1)?.isIntersecting) pages.value.more()
})

const scroller = useTemplateRef('scroller')
function sortBy({ label, figure = false }: Column<Row>) {
  sort.value = nextSort(sort.value, label, figure)
  history.replaceState({ ...history.state, [keptAs]: sort.value }, '')
  scroller.value?.scrollTo({ top: 0 })
}

const classOf = (column: Column<Row>, row: Row) => [
  column.figure && 'figure',
  typeof column.class === 'function' ? column.class(row) : column.class,
]
</script>

<template>
  <div
    v-if="drawn.length > 0 || isReading"
    ref="scroller"
    class="relative overflow-x-auto rounded-[inherit]"
    :class="{ 'max-h-[min(32rem,70dvh)] scroll-pt-10': isLong && !fullHeight }"
  >
    <table class="ruled" :class="{ 'min-w-lg table-fixed': fixed }" :aria-label="label" :aria-busy="isReading">
      <thead>
        <tr>
          <th
            v-for="(column, place) in shown"
            :key="place"
            scope="col"
            :class="[column.figure && 'figure', column.headClass]"
            :title="column.hint"
            :aria-sort="direction(column)"
          >
            <span v-if="column.unlabelled" class="sr-only">{{ column.label }}</span>
            <button v-else-if="valueIn(column)" type="button" class="sorts" data-repeats @click="sortBy(column)">
              {{ column.label }}
            </button>
            <template v-else>{{ column.label }}</template>
            <slot v-if="column.slot" :name="`${column.slot}-head`" :row="drawn[0]!" />
          </th>
        </tr>
      </thead>
      <tbody>
        <template v-for="(row, index) in drawn" :key="rowKey(row, index)">
          <slot v-if="$slots.row" name="row" :row :previous="drawn[index - 1]" :sorted="order !== null" />
          <tr v-else>
            <td v-for="(column, place) in shown" :key="place" :class="classOf(column, row)">
              <slot v-if="column.slot" :name="column.slot" :row />
              <RecordLink v-else-if="column.link?.(row)" :id="column.link(row)!" />
              <template v-else>{{ column.text?.(row) }}</template>
            </td>
          </tr>
        </template>
      </tbody>
    </table>
    <p v-if="isReading" role="status" class="p-4 text-muted">Reading every row, to sort them…</p>
    <!-- Made anew with each batch, so that it is noticed again if it is still in view. -->
    <div v-if="pages.hasMore.value" :key="drawn.length" class="pointer-events-none sticky start-0">
      <div ref="nearTheEnd" class="absolute inset-x-0 bottom-0 h-80" />
    </div>
  </div>
  <p v-else-if="empty && (pages.loaded?.value ?? true)" class="p-4 text-muted">{{ empty }}</p>
</template>
