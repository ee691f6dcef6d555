<script setup lang="ts">
import { useLibrary } from '@/stores/library'

const library = useLibrary()
const reload = () => location.reload()
</script>

<template>
  <UModal v-if="library.takenOver" open title="Reload to continue" :dismissible="false" :close="false">
    <template #body>
      Your campaigns have been upgraded in another tab, or their database has been cleared, so they can no longer be
      changed here.
    </template>
    <template #footer><UButton label="Reload" icon="i-lucide-refresh-cw" class="ms-auto" @click="reload" /></template>
  </UModal>
</template>
