<script setup lang="ts">
defineProps<{ icon: string }>()
</script>

<template>
  <li class="flex gap-2.5 px-3 py-2 text-sm">
    <UIcon :name="icon" class="mt-1 size-4.5 shrink-0 text-warning" />
    <div class="flex min-w-0 flex-1 flex-wrap items-center justify-end gap-x-2 gap-y-1">
      <span class="min-w-0 flex-[1_1_9rem] py-0.5 leading-snug"><slot /></span>
      <slot name="action" />
    </div>
  </li>
</template>
