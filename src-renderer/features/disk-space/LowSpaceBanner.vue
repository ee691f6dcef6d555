<script setup lang="ts">
import { watchThrottled } from '@vueuse/core'
import { ref } from 'vue'
import { formatNumber } from '@shared/core/words'
import { useLibrary } from '@/stores/library'

const WARN_AT_SHARE = 0.8
const ASK_EVERY_MS = 30_000

const library = useLibrary()
const megabytesLeft = ref<number | null>(null)

async function measure() {
  const { usage = 0, quota = Infinity } = await navigator.storage.estimate()
  megabytesLeft.value = usage > WARN_AT_SHARE * quota ? Math.max(0, Math.floor((quota - usage) / 1e6)) : null
}
watchThrottled(() => library.campaigns, measure, { throttle: ASK_EVERY_MS, immediate: true })
</script>

<template>
  <p
    v-if="megabytesLeft !== null"
    role="alert"
    class="border-b border-default bg-elevated px-4 py-1 text-center text-sm"
  >
    Only {{ formatNumber(megabytesLeft) }} MB is left for your campaigns. Free some disk space, or export and delete an
    old one.
  </p>
</template>
