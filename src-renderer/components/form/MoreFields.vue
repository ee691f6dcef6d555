<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { isAt, useFormState } from './form-state'

/** Fields that stay folded until they are wanted, or until one of the `names` is refused. `summary` says what they hold meanwhile. */
const {
  label = 'More options',
  names = [],
  startOpen,
} = defineProps<{ label?: string; names?: string[]; startOpen?: boolean; summary?: string }>()
const open = ref(startOpen)
// Not drawn until first opened, and then kept, with whatever was half typed.
const drawn = computed<boolean>((was) => Boolean(was) || Boolean(open.value))
const form = useFormState()
watch(
  () => form?.fault.value,
  (fault) => (open.value ||= Boolean(fault && names.some((name) => isAt(fault, name)))),
)
</script>

<template>
  <div class="col-span-full">
    <div class="flex flex-wrap items-baseline gap-x-3 text-sm">
      <button
        type="button"
        :aria-expanded="Boolean(open)"
        class="flex cursor-pointer items-baseline gap-1 py-1.5 font-medium text-toned hover:text-highlighted"
        @click="open = !open"
      >
        <UIcon name="i-lucide-chevron-right" class="size-4.5 self-center" :class="{ 'rotate-90': open }" />{{ label }}
      </button>
      <span v-if="summary && !open" class="min-w-0 flex-[1_1_10rem] text-muted">{{ summary }}</span>
    </div>
    <div v-if="drawn" v-show="open" class="fields mt-2"><slot /></div>
  </div>
</template>
