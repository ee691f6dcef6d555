<script setup lang="ts">
import type { surplusDice } from '@shared/campaign/time'

defineProps<{ surplus: ReturnType<typeof surplusDice> }>()
</script>

<template>
  <section v-if="surplus.length > 0" aria-label="Dice left over">
    <h3 class="caption">Dice left over</h3>
    <p v-for="{ id, title, faces, kept } in surplus" :key="id" class="text-sm wrap-anywhere">
      {{ title }}: {{ faces.join(', ') }}
      <span class="text-muted">· {{ kept ? 'kept for its next checks' : 'not used, because the work has ended' }}</span>
    </p>
  </section>
</template>
