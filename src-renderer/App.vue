<script setup lang="ts">
import { useToast } from '@nuxt/ui/composables'
import { useTitle } from '@vueuse/core'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { unsavedDialogs } from '@/composables/dialogs'
import { notices, type Notice } from '@/composables/notices'
import { host } from '@/host'
import { useCampaign } from '@/stores/campaign'
import BusyBar from './shell/BusyBar.vue'
import CampaignShell from './shell/CampaignShell.vue'
import { showsCampaign } from './shell/commands'
import { useKeptFocus } from './shell/focus'
import LongJobDialog from './shell/LongJobDialog.vue'
import { useNativeMenu } from './shell/native-menu'
import PageBoundary from './shell/PageBoundary.vue'
import { useShortcuts } from './shell/shortcuts'
import { useSingleClicks } from './shell/single-clicks'
import TakenOverDialog from './shell/TakenOverDialog.vue'

const campaign = useCampaign()
const route = useRoute()
const toast = useToast()
const durationOf = ({ color, actions }: Notice) => (color ? 12_000 : actions ? 8000 : 4000)
notices.on((notice) => toast.add({ ...notice, duration: durationOf(notice), progress: false }))
useShortcuts()
useNativeMenu()
useSingleClicks()
useKeptFocus()
host.askBeforeClosing(() => unsavedDialogs.size > 0)

const inShell = computed(showsCampaign)
useTitle(() => (inShell.value ? `${campaign.state.settings.name} – Guildwright` : 'Guildwright'))
</script>

<template>
  <UApp :toaster="{ position: 'bottom-left', max: 3 }">
    <CampaignShell v-if="inShell" :key="campaign.ledger!.id" />
    <main v-else-if="route.meta.standalone" class="mx-auto max-w-5xl p-6"><PageBoundary /></main>
    <LongJobDialog />
    <TakenOverDialog />
    <BusyBar />
  </UApp>
</template>
