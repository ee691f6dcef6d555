<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { RuleSystem } from '@shared/rules/model/system'

/** Shows its slot for one of the systems at a time. The address says which. */
const { systems } = defineProps<{ systems: RuleSystem[] }>()
const route = useRoute()
const router = useRouter()
const current = computed(() => systems.find(({ id }) => id === route.query.system) ?? systems[0])
</script>

<template>
  <div v-if="systems.length > 1" class="flex flex-wrap gap-1" role="group" aria-label="Rule system">
    <UButton
      v-for="system in systems"
      :key="system.id"
      :label="system.name"
      :aria-pressed="system === current"
      :color="system === current ? 'primary' : 'neutral'"
      :variant="system === current ? 'subtle' : 'ghost'"
      @click="router.replace({ query: { system: system.id } })"
    />
  </div>
  <slot v-if="current" :system="current" />
</template>
