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
import { importFromPicker } from './importing'
import { exportToFile, newCampaign, openCampaign, removeCampaign } from './open'
import { openSample, SAMPLES } from './samples'
import StartCard from './StartCard.vue'

const library = useLibrary()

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
  <div class="mx-auto max-w-3xl space-y-6 py-4">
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
      <div class="grid gap-3 sm:grid-cols-2">
        <StartCard
          icon="i-lucide-book-plus"
          title="New campaign"
          text="Choose your rules and add a first crafter."
          :run="newCampaign"
        />
        <StartCard
          icon="i-lucide-upload"
          title="Import a campaign"
          text="From a .guildwright file or a backup."
          :run="importFromPicker"
        />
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
      <section aria-labelledby="samples" class="space-y-2">
        <h2 id="samples" class="text-2xl">Open a sample campaign</h2>
        <div class="grid gap-3 sm:grid-cols-3">
          <StartCard
            v-for="sample in SAMPLES"
            :key="sample.url"
            :icon="sample.icon"
            :title="sample.title"
            :text="sample.text"
            :run="() => openSample(sample)"
          />
        </div>
      </section>
      <FeaturePanels name="campaigns" />
    </template>
    <p class="flex justify-center gap-5 text-sm">
      <button type="button" class="link text-muted" @click="openGuide()">Read the guide</button
      ><RouterLink to="/about" class="link text-muted">About Guildwright</RouterLink>
    </p>
  </div>
</template>
