<script setup lang="ts">
import { usePageActions } from '@/composables/page-actions'

/** An icon button for long lists. A `UButton` takes several times as long to draw. */
const { icon, label, disabled, onClick } = defineProps<{
  icon: string
  label: string
  disabled?: boolean
  onClick: () => unknown
}>()
usePageActions(() => [{ label, about: null, icon, disabled, onSelect: onClick }])
</script>

<template>
  <button
    type="button"
    :aria-label="label"
    :disabled
    class="flex cursor-pointer rounded-md p-1 hover:bg-elevated disabled:cursor-default disabled:opacity-25"
    @click="onClick()"
  >
    <UIcon :name="icon" class="size-5" />
  </button>
</template>
