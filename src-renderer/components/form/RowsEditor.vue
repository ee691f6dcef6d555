<script setup lang="ts" generic="Row extends object">
import RowButton from '../RowButton.vue'
import { toRaw } from 'vue'

/** A list edited in place. The slot draws one cell for each heading; `columns` is their CSS grid template. */
const rows = defineModel<Row[]>({ required: true })
defineProps<{ noun: string; headings: string[]; columns: string; blank: () => Row; unordered?: boolean }>()
defineSlots<{ default(props: { row: Row; index: number }): unknown }>()

// Half-typed text must follow its row when the rows move.
const keys = new WeakMap<object, symbol>()
const keyOf = (row: Row) => keys.get(toRaw(row)) ?? keys.set(toRaw(row), Symbol()).get(toRaw(row))

function move(from: number, to: number) {
  rows.value = rows.value.toSpliced(from, 1).toSpliced(to, 0, rows.value[from]!)
}
</script>

<template>
  <div class="col-span-full space-y-2">
    <div
      v-if="rows.length > 0"
      class="relative -m-1 grid items-start gap-x-3 gap-y-1.5 overflow-x-auto p-1"
      :style="{ gridTemplateColumns: `${columns} auto` }"
    >
      <span v-for="heading in headings" :key="heading" class="caption self-end" aria-hidden="true">{{ heading }}</span>
      <span />
      <div
        v-for="(row, index) in rows"
        :key="keyOf(row)"
        role="group"
        :aria-label="`${noun} ${index + 1}`"
        class="col-span-full grid grid-cols-subgrid"
      >
        <slot :row :index />
        <div class="flex items-start pt-0.5">
          <template v-if="!unordered">
            <RowButton
              icon="i-lucide-chevron-up"
              label="Move up"
              :disabled="index === 0"
              @click="move(index, index - 1)"
            />
            <RowButton
              icon="i-lucide-chevron-down"
              label="Move down"
              :disabled="index === rows.length - 1"
              @click="move(index, index + 1)"
            />
          </template>
          <RowButton icon="i-lucide-x" label="Remove" @click="rows = rows.toSpliced(index, 1)" />
        </div>
      </div>
    </div>
    <UButton
      :label="`Add ${noun.toLowerCase()}`"
      icon="i-lucide-plus"
      data-repeats
      size="sm"
      color="neutral"
      variant="outline"
      @click="rows = [...rows, blank()]"
    />
  </div>
</template>
