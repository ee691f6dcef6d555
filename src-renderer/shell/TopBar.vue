<script setup lang="ts">
import { nowText } from '@shared/campaign/time'
import type { Phrase } from '@shared/core/phrase'
import FeaturePanels from '@/components/FeaturePanels.vue'
import { openSearch } from '@/features/search/open'
import { openAdvance } from '@/features/time/open'
import { useCampaign } from '@/stores/campaign'
import { undoOrRedo } from './undo-redo'

const campaign = useCampaign()
const hint = (verb: string, label: Phrase | null) =>
  label && !campaign.playersWatching ? `${verb}: ${campaign.words(label)}` : verb
</script>

<template>
  <header class="flex flex-wrap items-center gap-x-3 gap-y-1 border-b border-default bg-default px-4 py-2 lg:px-6">
    <div class="min-w-32 flex-1 leading-tight">
      <div class="truncate font-serif text-lg font-semibold text-highlighted">{{ campaign.state.settings.name }}</div>
      <div class="truncate text-sm text-muted" data-testid="today">{{ nowText(campaign.state) }}</div>
    </div>
    <div class="flex items-center">
      <FeaturePanels name="topBar" />
      <UButton
        icon="i-lucide-undo-2"
        aria-label="Undo"
        data-repeats
        :title="hint('Undo', campaign.undoLabel)"
        color="neutral"
        variant="ghost"
        :disabled="!campaign.canUndo"
        @click="undoOrRedo('undo')"
      />
      <UButton
        icon="i-lucide-redo-2"
        aria-label="Redo"
        data-repeats
        :title="hint('Redo', campaign.redoLabel)"
        color="neutral"
        variant="ghost"
        :disabled="!campaign.canRedo"
        @click="undoOrRedo('redo')"
      />
    </div>
    <UButton
      icon="i-lucide-search"
      label="Search"
      :ui="{ label: 'max-sm:sr-only' }"
      color="neutral"
      variant="outline"
      @click="void openSearch()"
    >
      <template #trailing
        ><UKbd value="meta" size="sm" class="max-sm:hidden" aria-hidden="true" /><UKbd
          value="K"
          size="sm"
          class="-ms-1 max-sm:hidden"
          aria-hidden="true"
      /></template>
    </UButton>
    <UButton
      icon="i-lucide-hourglass"
      label="Advance time"
      :ui="{ label: 'max-sm:sr-only' }"
      :disabled="campaign.viewedSeq !== undefined"
      @click="void openAdvance()"
    />
  </header>
</template>
