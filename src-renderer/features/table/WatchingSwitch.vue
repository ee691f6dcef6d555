<script setup lang="ts">
import { useToast } from '@nuxt/ui/composables'
import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { closeDialogs, openDialog, unsavedDialogs } from '@/composables/dialogs'
import { useCampaign } from '@/stores/campaign'
import UnsavedCover from './UnsavedCover.vue'

const campaign = useCampaign()
const toast = useToast()

// A dialog or a toast holds its own copy of what it was opened with.
watch(
  () => campaign.playersWatching,
  async (watching) => {
    if (!watching) return
    toast.clear()
    if (unsavedDialogs.size > 0 && (await openDialog(UnsavedCover)) === 'back') campaign.playersWatching = false
    else closeDialogs()
  },
)

// The key only ever hides, so that pressing it twice in a hurry shows nothing.
useEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || !event.shiftKey || event.key.toLowerCase() !== 'l') return
  event.preventDefault()
  campaign.playersWatching = true
})
</script>

<template>
  <UButton
    role="switch"
    icon="i-lucide-eye"
    aria-label="Players can see my screen"
    title="Players can see my screen (Ctrl/Cmd-Shift-L)"
    :aria-checked="campaign.playersWatching"
    :color="campaign.playersWatching ? 'info' : 'neutral'"
    :variant="campaign.playersWatching ? 'solid' : 'ghost'"
    @click="campaign.playersWatching = !campaign.playersWatching"
  />
</template>
