<script setup lang="ts">
import { formatTimeAgo } from '@vueuse/core'
import { computed } from 'vue'
import { toldApart } from '@shared/core/namesakes'
import { systemsIn } from '@shared/rules/registry'
import FeaturePanels from '@/components/FeaturePanels.vue'
import PageSection from '@/components/PageSection.vue'
import { startupFailure } from '@/shell/startup'
import type { CampaignRow } from '@/storage/database'
import { useLibrary } from '@/stores/library'
import logo from '@resources/icons/icon.svg'
import { openGuide } from '../guide/open'
import { importFromPicker, openSample } from './importing'
import { exportToFile, newCampaign, openCampaign, removeCampaign } from './open'

const library = useLibrary()

const STARTS = [
  {
    icon: 'i-lucide-book-plus',
    title: 'New campaign',
    text: 'Choose your rules and add a first crafter.',
    run: newCampaign,
  },
  {
    icon: 'i-lucide-book-open',
    title: 'Open the sample campaign',
    text: 'Look around a guild that is already at work.',
    run: openSample,
  },
  {
    icon: 'i-lucide-upload',
    title: 'Import a campaign',
    text: 'From a .guildwright file or a backup.',
    run: importFromPicker,
  },
]

const menuOf = (row: CampaignRow) => [
  { label: 'Export', icon: 'i-lucide-download', onSelect: () => exportToFile(row) },
  { label: 'Delete', icon: 'i-lucide-trash-2', color: 'error' as const, onSelect: () => removeCampaign(row) },
]

// Namesakes are numbered by id, so that each keeps its number as the list changes order.
const labels = computed(() => {
  const byId = library.campaigns.toSorted((a, b) => a.id.localeCompare(b.id))
  const names = toldApart(byId, ({ name }) => name)
  return library.campaigns.map((row) => names[byId.indexOf(row)])
})
</script>

<template>
  <div class="mx-auto max-w-3xl space-y-8 py-8">
    <div class="text-center">
      <img :src="logo" alt="" class="mx-auto size-20" />
      <h1 class="mt-2 text-5xl">Guildwright</h1>
      <p class="font-serif text-xl text-muted italic">Everything that happens between adventures</p>
    </div>

    <UAlert
      v-if="startupFailure"
      role="alert"
      color="error"
      variant="subtle"
      icon="i-lucide-triangle-alert"
      title="Something could not be opened"
      :description="startupFailure"
    />

    <template v-if="library.db">
      <FeaturePanels name="campaignsNews" />
      <div class="grid gap-3 sm:grid-cols-3">
        <UButton
          v-for="start in STARTS"
          :key="start.title"
          color="neutral"
          variant="ghost"
          loading-auto
          class="card flex-col items-start gap-1 p-4 text-left hover:border-primary"
          :icon="start.icon"
          :ui="{ leadingIcon: 'size-6 text-primary' }"
          @click="start.run()"
        >
          <span class="font-serif text-lg font-semibold text-highlighted">{{ start.title }}</span>
          <span class="font-normal text-muted">{{ start.text }}</span>
        </UButton>
      </div>

      <PageSection v-if="library.campaigns.length > 0" title="Your campaigns" flush>
        <ul class="divide-y divide-muted">
          <li
            v-for="(row, place) in library.campaigns"
            :key="row.id"
            class="flex items-center gap-2 pe-3 hover:bg-muted"
          >
            <button
              type="button"
              class="min-w-0 flex-1 cursor-pointer px-4 py-3 text-left"
              @click="openCampaign(row.id)"
            >
              <span class="block truncate font-serif text-xl font-semibold text-highlighted">{{ labels[place] }}</span>
              <span class="block truncate text-sm text-muted">
                {{ row.date }} · changed {{ formatTimeAgo(new Date(row.savedAt)) }} ·
                {{
                  systemsIn(row.systems)
                    .map(({ name }) => name)
                    .join(', ')
                }}
              </span>
            </button>
            <UDropdownMenu :items="menuOf(row)">
              <UButton
                icon="i-lucide-ellipsis"
                :aria-label="`More for ${labels[place]}`"
                color="neutral"
                variant="ghost"
              />
            </UDropdownMenu>
          </li>
        </ul>
      </PageSection>
      <FeaturePanels name="campaigns" />
    </template>
    <p class="flex justify-center gap-5 text-sm">
      <button type="button" class="link text-muted" @click="openGuide()">Read the guide</button
      ><RouterLink to="/about" class="link text-muted">About Guildwright</RouterLink>
    </p>
  </div>
</template>
