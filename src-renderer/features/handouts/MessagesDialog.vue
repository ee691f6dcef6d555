<script setup lang="ts">
import type { Span } from '@shared/handouts/model/reader'
import MessageCopier from './MessageCopier.vue'

defineProps<{ span: Span }>()
</script>

<template>
  <UModal title="Copy messages" description="Each fits one chat message, and pings nobody.">
    <template #body><MessageCopier :span /></template>
  </UModal>
</template>
