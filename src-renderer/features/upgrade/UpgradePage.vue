<script setup lang="ts">
import { whenever } from '@vueuse/core'
import { onMounted } from 'vue'
import { useRouter } from 'vue-router'
import { host } from '@/host'
import { useCampaign } from '@/stores/campaign'
import { useLibrary } from '@/stores/library'
import logo from '@resources/icons/icon.svg'
import { openCampaign } from '../campaigns/open'
import { useUpgrades } from './upgrades'

const router = useRouter()
const library = useLibrary()
const campaign = useCampaign()
const { upgrades, busy, finished, run, exportAsItWas, remove } = useUpgrades()

const STEPS = {
  waiting: 'Waiting',
  backingUp: 'Writing a backup',
  upgrading: 'Upgrading and checking',
  done: 'Upgraded',
  deleted: 'Deleted',
}
const OUTLINE = { color: 'neutral', variant: 'outline' } as const

async function goOn() {
  const last = library.campaigns.find(({ id }) => id === campaign.lastOpened)
  await (last ? openCampaign(last.id) : router.replace('/campaigns'))
}

onMounted(async () => {
  for (const upgrade of upgrades) await run(upgrade)
})
whenever(finished, goOn, { immediate: true })
</script>

<template>
  <div class="mx-auto max-w-2xl space-y-6 py-8">
    <div class="text-center">
      <img :src="logo" alt="" class="mx-auto size-16" />
      <h1 class="mt-2 text-3xl">Upgrading your campaigns</h1>
      <p class="mt-2 text-muted">
        This happens once. {{ host.backups ? 'Each campaign is backed up first, and' : 'Each campaign' }} stays as it
        was until its new copy has been checked, so it is safe to close Guildwright meanwhile.
      </p>
    </div>

    <ul class="card divide-y divide-muted">
      <li v-for="upgrade in upgrades" :key="upgrade.campaign.id" class="space-y-2 px-4 py-3">
        <div class="flex items-baseline justify-between gap-4">
          <span class="truncate font-serif text-xl font-semibold text-highlighted">{{ upgrade.campaign.name }}</span>
          <span role="status" class="shrink-0 text-sm text-muted">
            {{ upgrade.failure ? 'Not upgraded' : STEPS[upgrade.step] }}
          </span>
        </div>
        <template v-if="upgrade.failure">
          <UAlert
            role="alert"
            color="error"
            variant="subtle"
            :title="upgrade.step === 'backingUp' ? 'The backup was not written' : 'The upgrade did not finish'"
            :description="`${upgrade.failure} The campaign is kept as it was.`"
          />
          <div class="flex flex-wrap gap-2">
            <UButton label="Try again" icon="i-lucide-refresh-cw" @click="run(upgrade)" />
            <UButton
              v-if="upgrade.step === 'backingUp'"
              label="Upgrade without a backup"
              v-bind="OUTLINE"
              @click="run(upgrade, null)"
            />
            <UButton label="Export" icon="i-lucide-download" v-bind="OUTLINE" @click="exportAsItWas(upgrade)" />
            <UButton label="Delete" color="error" variant="ghost" class="ms-auto" @click="remove(upgrade)" />
          </div>
        </template>
        <UProgress
          v-else-if="upgrade.step === 'backingUp' || upgrade.step === 'upgrading'"
          :model-value="Math.round(upgrade.share * 100)"
        />
      </li>
    </ul>

    <div v-if="!busy && !finished" class="text-center">
      <UButton label="Leave it for later" to="/campaigns" color="neutral" variant="link" />
    </div>
  </div>
</template>
