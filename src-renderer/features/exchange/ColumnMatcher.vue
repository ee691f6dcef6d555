<script setup lang="ts">
import { computed } from 'vue'
import type { CampaignState } from '@shared/campaign/records'
import { withoutMarkdown } from '@shared/exchange/import/markup'
import { meaningsOf, TABLE_KINDS, type TableKind } from '@shared/exchange/import/tables/columns'
import { HEADER_DEPTH, widthOf, type Rows } from '@shared/exchange/import/tables/grid'
import { layoutOf, withColumn, type Layout } from '@shared/exchange/import/tables/layout'
import { headerOf } from '@shared/exchange/import/tables/read-table'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { fixedOptions } from '@/composables/options'

const layout = defineModel<Layout>({ required: true })
const { rows, state } = defineProps<{ rows: Rows; state: CampaignState; playersWatching: boolean }>()

const SAMPLE_ROWS = 2
const meanings = computed(() => meaningsOf(layout.value.kind, state).map(({ key, label }) => ({ value: key, label })))
const filled = (from: number) =>
  rows
    .slice(from, from + HEADER_DEPTH)
    .map((cells, index) => ({ cells, number: from + index + 1 }))
    .filter(({ cells }) => widthOf(cells) > 0)
const headerRows = computed(() =>
  filled(0).map(({ cells, number }) => ({
    value: String(number),
    label: `Row ${number}: ${cells.filter(Boolean).join(', ').slice(0, 40)}`,
  })),
)
const samples = computed(() => filled(layout.value.headerRow).slice(0, SAMPLE_ROWS))

function choose(chosen: Partial<Layout>) {
  layout.value = layoutOf(rows, state, { ...(!layout.value.unsure && { kind: layout.value.kind }), ...chosen })
}
</script>

<template>
  <div class="fields col-span-full grid-cols-[repeat(auto-fill,minmax(16rem,1fr))]">
    <slot name="first" />
    <FormField label="These rows are">
      <ChoiceInput
        :model-value="layout.unsure ? null : layout.kind"
        :options="fixedOptions(TABLE_KINDS)"
        @update:model-value="choose({ kind: $event as TableKind })"
      />
    </FormField>
    <FormField label="Headers">
      <ChoiceInput
        :model-value="String(layout.headerRow)"
        :options="headerRows"
        blank="There are none"
        @update:model-value="choose({ headerRow: Number($event) })"
      />
    </FormField>
    <slot />
  </div>
  <div role="group" aria-label="Columns" class="card col-span-full flex gap-3 overflow-x-auto p-3">
    <div
      v-for="(key, place) in layout.columns"
      :key="place"
      class="w-32 max-w-56 shrink-0 grow"
      :class="{ 'border-l border-default pl-3': place > 0 && layout.starts.includes(place) }"
    >
      <FormField :label="headerOf(rows[layout.headerRow - 1], place).slice(0, 60)" class="[&_label]:truncate">
        <ChoiceInput
          :model-value="key"
          :disabled="layout.unsure"
          :options="meanings"
          blank="Leave out"
          @update:model-value="layout = withColumn(rows, layout, place, $event ?? null, state)"
        />
      </FormField>
      <p
        v-for="{ cells, number } in samples"
        :key="number"
        class="h-5 truncate px-2.5 text-sm text-muted first-of-type:mt-1"
      >
        {{ playersWatching && key === 'privateNote' ? '' : withoutMarkdown(cells[place] ?? '').slice(0, 60) }}
      </p>
    </div>
  </div>
</template>
