<script setup lang="ts">
import ActionButton from '@/components/ActionButton.vue'
import { openDialog } from '@/composables/dialogs'

const { id } = defineProps<{ id?: string }>()
const share = () => void openDialog(import('./CodexFileDialog.vue'), { id })
</script>

<template>
  <ActionButton
    :label="id ? 'Save as a file' : 'A codex'"
    icon="i-lucide-share-2"
    color="neutral"
    variant="outline"
    @click="share"
  />
</template>
