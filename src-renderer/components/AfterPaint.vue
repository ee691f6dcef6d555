<script setup lang="ts">
import { ref } from 'vue'
import { painted } from '@/composables/busy'

/** For a slow part of a screen. It is drawn a frame after the rest, which then need not wait for it. With `unless`, it is drawn at once. */
const { unless } = defineProps<{ unless?: boolean }>()
const due = ref(unless)
void painted().then(() => (due.value = true))
</script>

<template>
  <slot v-if="due" />
</template>
