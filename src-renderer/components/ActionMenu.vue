<script setup lang="ts">
import { usePageActions, type MenuEntry } from '@/composables/page-actions'

/** Other attributes go to its button. The command palette lists its entries too: in a row, `about` says what they act on. */
defineOptions({ inheritAttrs: false })
const { items, about } = defineProps<{ items: MenuEntry[]; about?: string }>()
usePageActions(() => items.map((entry) => ({ ...entry, about })))
</script>

<template>
  <UDropdownMenu :items :content="{ align: 'end' }">
    <UButton color="neutral" variant="outline" trailing-icon="i-lucide-chevron-down" v-bind="$attrs" />
  </UDropdownMenu>
</template>
