<script setup lang="ts">
import { computed, nextTick, ref } from 'vue'
import type { WorkMatch } from '@shared/campaign/catalog'
import { money } from '@shared/core/phrase'
import { useWords } from '@/composables/words'
import { itemIcon } from '../items/icons'

const text = defineModel<string>({ default: '' })
const emit = defineEmits<{ pick: [match: WorkMatch] }>()
const { find, priced = true } = defineProps<{ find: (text: string) => WorkMatch[]; priced?: boolean }>()
const { words } = useWords()

function noteOf({ entry, offer }: WorkMatch) {
  if (!entry) return offer.system.name
  if (entry.activity) return offer.name
  const { priceCp, per } = entry
  return priced && priceCp > 0 ? `${words(money(priceCp))}${per > 1 ? ` for ${per}` : ''}` : ''
}

const open = ref(false)
const items = computed(() => {
  const matches = open.value ? find(text.value) : []
  const rows = matches.map((match) => ({
    label: match.name,
    icon: match.entry ? itemIcon(match.entry) : 'i-lucide-hammer',
    note: noteOf(match),
    // The menu writes the name into the field after it reports the choice.
    onSelect: () => void nextTick(() => emit('pick', match)),
  }))
  // Enter takes the first row, so that row is never anything but what was typed.
  return matches[0] && !matches[0].exact
    ? [{ label: text.value, icon: 'i-lucide-pencil-line', note: 'As typed' }, ...rows]
    : rows
})
</script>

<template>
  <UInputMenu
    v-model:open="open"
    v-model="text"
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
      ><span class="text-muted">{{ item.note }}</span></template
    >
  </UInputMenu>
</template>
