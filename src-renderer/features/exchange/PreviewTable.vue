<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatNumber } from '@shared/core/words'
import type { Preview } from '@shared/exchange/import/trial'
import ShowMore from '@/components/ShowMore.vue'
import { useFirstRows } from '@/composables/paging'

const { preview } = defineProps<{ preview: Preview; numbered: boolean }>()

const OUTCOMES = {
  add: { label: 'New', color: 'success' },
  update: { label: 'Updated', color: 'info' },
  same: { label: 'Unchanged', color: 'neutral' },
  skip: { label: 'Skipped', color: 'warning' },
} as const

const all = computed(() => [
  ...preview.lines,
  ...preview.skipped.map(({ reason, ...row }) => ({ ...row, action: 'skip' as const, detail: reason, notes: [] })),
])
const lists = computed(() =>
  [
    { label: 'All', lines: all.value },
    ...Object.entries(OUTCOMES).map(([key, { label }]) => ({
      label,
      lines: all.value.filter(({ action }) => action === key),
    })),
    { label: 'With remarks', lines: all.value.filter(({ notes }) => notes.length > 0) },
  ].filter(({ lines }) => lines.length > 0),
)
const chosen = ref('All')
const shown = computed(() => lists.value.find(({ label }) => label === chosen.value) ?? lists.value[0])
const pages = useFirstRows(() => shown.value?.lines ?? [], 30)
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
    <div class="card overflow-x-auto">
      <table class="ruled" aria-label="Preview">
        <thead>
          <tr>
            <th v-if="numbered" class="figure w-14">Row</th>
            <th class="w-1/4">Name</th>
            <th class="w-28">Outcome</th>
            <th>Details</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ row, name, action, detail, notes }, index) in pages.rows.value" :key="index">
            <td v-if="numbered" class="figure text-muted">{{ formatNumber(row) }}</td>
            <td class="wrap-anywhere">{{ name.slice(0, 200) }}</td>
            <td><UBadge v-bind="OUTCOMES[action]" variant="subtle" /></td>
            <td class="wrap-anywhere">
              {{ detail }}
              <p v-if="notes.length > 0" class="text-sm text-muted">{{ notes.join(' ') }}</p>
            </td>
          </tr>
        </tbody>
      </table>
      <ShowMore :pages />
    </div>
  </div>
  <p v-else class="col-span-full text-muted">There are no rows to import.</p>
</template>
