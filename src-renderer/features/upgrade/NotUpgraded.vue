<script setup lang="ts">
import { computed } from 'vue'
import { useLibrary } from '@/stores/library'

const library = useLibrary()
const names = computed(() => library.toUpgrade.map(({ name }) => name).join(', '))
</script>

<template>
  <UAlert
    color="warning"
    variant="subtle"
    icon="i-lucide-triangle-alert"
    :title="`Not upgraded yet: ${names}`"
    description="A campaign from the earlier Guildwright is kept as it was, and opens once it is upgraded."
    :actions="[{ label: 'Upgrade', to: '/upgrade', color: 'neutral', variant: 'outline' }]"
  />
</template>
