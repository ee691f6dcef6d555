<script setup lang="ts">
import { useLibrary } from '@/stores/library'

const library = useLibrary()
const reload = () => location.reload()
</script>

<template>
  <UModal v-if="library.takenOver" open title="Reload to continue" :dismissible="false" :close="false">
    <template #body>
      Another tab has upgraded or cleared your campaigns, so this one can no longer change them. Whatever you finished
      here was stored first.
    </template>
    <template #footer><UButton label="Reload" icon="i-lucide-refresh-cw" class="ms-auto" @click="reload" /></template>
  </UModal>
</template>
