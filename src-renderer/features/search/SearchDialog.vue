<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref, useId } from 'vue'
import { notifyFailure } from '@/composables/notices'
import { wordIndexOf } from '@/storage/word-index'
import { useCampaign } from '@/stores/campaign'
import { guideLines } from '../guide/open'
import { searchHistory } from './history'
import { EACH_GROUP, moreActions, paletteSearch } from './palette'

const emit = defineEmits<{ close: [run?: () => unknown] }>()
const text = ref('')
const search = paletteSearch()
const isTyping = computed(() => text.value !== '')
const later = computedAsync(() => (isTyping.value ? moreActions() : []), [])

// Read while the GM reaches for the first key.
void wordIndexOf(useCampaign().ledger!)
const history = computedAsync(
  async (onCancel) => {
    const [typed, stop] = [text.value, new AbortController()]
    onCancel(() => stop.abort())
    const [groups, guide] = await Promise.all([searchHistory(typed, stop.signal), guideLines(typed)])
    return { typed, groups: [...groups, { label: 'Guide', found: guide.slice(0, EACH_GROUP) }] }
  },
  null,
  { onError: (error) => (error as Error).name === 'AbortError' || notifyFailure(error) },
)
const current = computed(() => search(text.value, later.value))
// Lines found for an earlier text must not be there for Enter to take.
const past = computed(() => (history.value?.typed === text.value ? history.value.groups : null))

// Nuxt UI leaves the field and its list unconnected for a screen reader.
const listId = useId()
const COMBOBOX = { role: 'combobox', 'aria-expanded': true, 'aria-controls': listId }
const nameList = () => document.querySelector('[role=dialog] [role=listbox]')?.setAttribute('id', listId)

const groups = computed(() =>
  [...current.value, ...(past.value ?? [])].map(({ label, found }) => ({
    id: label,
    label,
    ignoreFilter: true,
    items: found.map(({ name, icon, suffix, run }) => ({
      label: name,
      icon,
      suffix,
      onSelect: () => emit('close', run),
    })),
  })),
)
</script>

<template>
  <UModal title="Search" :content="{ onOpenAutoFocus: nameList }" :ui="{ content: 'max-w-xl' }">
    <template #content
      ><UCommandPalette
        v-model:search-term="text"
        :groups
        placeholder="Find anything, or type a command"
        :input="COMBOBOX as object"
        class="h-96"
        :ui="{ content: 'overflow-y-auto', viewport: 'overflow-visible' }"
        ><template #empty>{{ past ? 'Nothing found.' : 'Searching…' }}</template></UCommandPalette
      ></template
    >
  </UModal>
</template>
