<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatNumber } from '@shared/core/words'
import type { Preview, PreviewLine } from '@shared/exchange/import/trial'
import { numberColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'

const { preview, numbered, isTicked } = defineProps<{
  preview: Preview
  numbered: boolean
  isTicked: (line: PreviewLine) => boolean
}>()
const emit = defineEmits<{ tick: [key: string, on: boolean] }>()
defineSlots<{ default(props: { line: PreviewLine }): unknown }>()

const OUTCOMES = {
  add: { label: 'New', color: 'success' },
  update: { label: 'Updated', color: 'info' },
  same: { label: 'Unchanged', color: 'neutral' },
  skip: { label: 'Skipped', color: 'warning' },
} as const

const LONGEST_VALUE = 120
const short = (text: string) => (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text)

type Line = PreviewLine | (Pick<PreviewLine, 'row' | 'name' | 'detail' | 'notes' | 'changes'> & { action: 'skip' })
const canTick = (line: Line): line is PreviewLine => line.action === 'add' || line.action === 'update'

const all = computed((): Line[] => [
  ...preview.lines,
  ...preview.skipped.map(({ reason, ...row }) => ({
    ...row,
    action: 'skip' as const,
    detail: reason,
    notes: [],
    changes: [],
  })),
])
const lists = computed(() =>
  [
    { label: 'All', lines: all.value },
    ...Object.entries(OUTCOMES).map(([key, { label }]) => ({
      label,
      lines: all.value.filter(({ action }) => action === key),
    })),
    { label: 'With warnings', lines: all.value.filter(({ notes }) => notes.length > 0) },
  ].filter(({ lines }) => lines.length > 0),
)
const chosen = ref('All')
const shown = computed(() => lists.value.find(({ label }) => label === chosen.value) ?? lists.value[0])
const tickable = computed(() => shown.value?.lines.filter(canTick) ?? [])
const allTicked = computed(() => tickable.value.every(isTicked) || (tickable.value.some(isTicked) && 'indeterminate'))

const columns = computed((): Columns<Line> => [
  { label: 'Import', slot: 'tick', unlabelled: true, headClass: 'w-8' },
  numbered && numberColumn('Row', ({ row }) => row, { class: 'text-muted', headClass: 'w-14' }),
  { label: 'Name', text: ({ name }) => name.slice(0, 200), headClass: 'w-1/4' },
  { label: 'Outcome', slot: 'outcome', sortBy: ({ action }) => OUTCOMES[action].label, headClass: 'w-28' },
  { label: 'Details', slot: 'details', sortBy: ({ detail }) => detail },
])
</script>

<template>
  <div v-if="shown" class="col-span-full min-w-0 space-y-2">
    <div role="group" aria-label="Show" class="flex flex-wrap gap-1">
      <UButton
        v-for="{ label, lines } in lists"
        :key="label"
        :label="`${label}: ${formatNumber(lines.length)}`"
        :aria-pressed="label === shown.label"
        :color="label === 'Skipped' ? 'warning' : 'neutral'"
        :variant="label === shown.label ? 'subtle' : 'ghost'"
        size="sm"
        @click="chosen = label"
      />
    </div>
    <div class="card">
      <DataTable :rows="shown.lines" :columns label="Preview" full-height>
        <template #tick-head
          ><UCheckbox
            v-if="tickable.length > 1"
            :model-value="allTicked"
            aria-label="Import all of these"
            @update:model-value="tickable.forEach(({ key }) => emit('tick', key, $event === true))"
          />
        </template>
        <template #tick="{ row: line }">
          <UCheckbox
            v-if="canTick(line)"
            :model-value="isTicked(line)"
            :aria-label="`Import ${line.name}`"
            class="mt-0.5"
            @update:model-value="emit('tick', line.key, $event === true)"
          />
        </template>
        <template #outcome="{ row: line }">
          <UBadge v-if="canTick(line) && !isTicked(line)" label="Left out" color="neutral" variant="outline" />
          <UBadge v-else v-bind="OUTCOMES[line.action]" variant="subtle" />
        </template>
        <template #details="{ row: line }">
          <p v-for="({ label, from, to }, place) in line.changes" :key="place">
            <span class="text-muted">{{ label }}:</span> {{ short(from) }} →
            <span class="font-semibold">{{ short(to) }}</span>
          </p>
          <p :class="{ 'text-sm text-muted': line.changes.length > 0 }">{{ line.detail }}</p>
          <p v-if="line.notes.length > 0" class="text-sm text-muted">{{ line.notes.join(' ') }}</p>
          <slot v-if="line.action !== 'skip'" :line />
        </template>
      </DataTable>
    </div>
  </div>
  <p v-else class="col-span-full text-muted">There are no rows to import.</p>
</template>
