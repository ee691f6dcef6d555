<script setup lang="ts">
import { openGuide } from './open'
</script>

<template>
  <UButton
    icon="i-lucide-circle-help"
    aria-label="Help"
    title="Help (F1)"
    color="neutral"
    variant="ghost"
    @click="void openGuide()"
  />
</template>
