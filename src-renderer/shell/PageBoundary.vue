<script setup lang="ts">
import { onErrorCaptured, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import EmptyState from '@/components/EmptyState.vue'
import { messageOf, notifyFailure } from '@/composables/notices'
import { provideHeading } from '@/composables/page-actions'
import { useCampaign } from '@/stores/campaign'

const campaign = useCampaign()
const route = useRoute()
provideHeading(() => '')
const failure = ref<string | null>(null)
watch(
  () => route.fullPath,
  () => (failure.value = null),
)

// Vue names the place in development, and gives the URL of its error code in production: 5 and 6 are event handlers.
const inHandler = (info: string) => /event handler|runtime-[56]$/.test(info)

onErrorCaptured((error, _instance, info) => {
  if (inHandler(info)) notifyFailure(error)
  else failure.value = messageOf(error)
})
</script>

<template>
  <EmptyState
    v-if="failure"
    icon="i-lucide-bug"
    title="This page could not be shown"
    :text="`Nothing is lost. The cause: ${failure}`"
  >
    <UButton label="Try again" @click="failure = null" />
    <UButton label="All campaigns" to="/campaigns" color="neutral" variant="outline" />
  </EmptyState>
  <RouterView v-else :key="`${route.path} ${campaign.playersWatching}`" />
</template>
