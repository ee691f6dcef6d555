<script setup lang="ts">
import ActionButton from '@/components/ActionButton.vue'
import { exportSheet, type SheetName } from './open'

const { label = 'Export as CSV' } = defineProps<{ sheet: SheetName; label?: string }>()
</script>

<template>
  <ActionButton :label icon="i-lucide-sheet" color="neutral" variant="outline" @click="void exportSheet(sheet)" />
</template>
