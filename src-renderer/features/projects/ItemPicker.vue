<script setup lang="ts">
import { computed, ref } from 'vue'
import { forgivingSearch } from '@shared/core/search'
import type { CatalogEntry } from '@shared/rules/model/catalog'
import { useWords } from '@/composables/words'
import { money } from '@shared/core/phrase'

const SHOWN = 12

const name = defineModel<string>({ default: '' })
const emit = defineEmits<{ pick: [name: string] }>()
/** `elsewhere` are names that other kinds of work answer to, each with that work's own name. */
const {
  catalog,
  priced = true,
  elsewhere = [],
} = defineProps<{ catalog: CatalogEntry[]; priced?: boolean; elsewhere?: { name: string; work: string }[] }>()
const { words } = useWords()
const search = computed(() =>
  forgivingSearch<CatalogEntry | { name: string; work: string }>([...catalog, ...elsewhere], { orPart: true }),
)
const priceOf = ({ priceCp, per }: CatalogEntry) =>
  priced && priceCp > 0 ? `${words(money(priceCp))}${per > 1 ? ` for ${per}` : ''}` : ''
const items = computed(() =>
  search
    .value(name.value)
    .slice(0, SHOWN)
    .map((entry) => ({
      label: entry.name,
      price: 'work' in entry ? entry.work : priceOf(entry),
      onSelect: () => emit('pick', entry.name),
    })),
)
const open = ref(false)
</script>

<template>
  <UInputMenu
    v-model:open="open"
    v-model="name"
    mode="autocomplete"
    :items
    value-key="label"
    ignore-filter
    icon="i-lucide-search"
    placeholder="Search the catalog, or type any item"
    :content="{ hideWhenEmpty: true }"
    @keydown.tab="open = false"
  >
    <template #item-trailing="{ item }"
      ><span class="text-muted">{{ item.price }}</span></template
    >
  </UInputMenu>
</template>
