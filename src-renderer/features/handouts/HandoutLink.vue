<script setup lang="ts">
import ActionButton from '@/components/ActionButton.vue'
import { openHandout } from './open'

defineProps<{ kind: string; label: string; id: string }>()
</script>

<template>
  <ActionButton :label icon="i-lucide-feather" color="neutral" variant="outline" @click="void openHandout(kind, id)" />
</template>
