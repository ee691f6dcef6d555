<script setup lang="ts">
import { isEmptyObject } from 'es-toolkit'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import ExportButton from './ExportButton.vue'
import { importFromPicker, openImport } from './open'
import { saveShared } from './outgoing'
import ShareCodex from './ShareCodex.vue'

const campaign = useCampaign()
const SOURCES = {
  Prices: 'A spreadsheet (.xlsx, CSV or a Markdown table), Foundry VTT items, 5etools, Open5e or the 5e SRD',
  Characters: 'A spreadsheet, Foundry VTT actors (dnd5e, pf1 and pf2e), or Pathbuilder 2e',
  'Projects under way': 'A spreadsheet, with the crafter, the item, and what is paid and done',
  'A calendar': 'Simple Calendar, Calendaria or Fantasy-Calendar',
  'From another GM': 'A codex, a catalog, house rules, activities, facilities or markets, saved by their Guildwright',
}
const share = { icon: 'i-lucide-share-2', color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <div class="max-w-3xl space-y-6">
    <PageSection title="Import">
      <p class="text-muted">
        Drop a file anywhere on the window, or choose one. You see what it brings before anything changes.
      </p>
      <dl class="my-3 grid grid-cols-[auto_1fr] gap-x-6 gap-y-1">
        <template v-for="(text, title) in SOURCES" :key="title">
          <dt class="font-semibold">{{ title }}</dt>
          <dd>{{ text }}</dd>
        </template>
      </dl>
      <div class="flex flex-wrap gap-2">
        <ActionButton label="Choose a file" icon="i-lucide-file-input" @click="void importFromPicker()" />
        <ActionButton
          label="Paste from a spreadsheet"
          icon="i-lucide-clipboard-paste"
          color="neutral"
          variant="outline"
          @click="void openImport()"
        />
      </div>
    </PageSection>
    <PageSection title="Export to a spreadsheet">
      <p class="mb-3 text-muted">
        {{
          campaign.playersWatching
            ? 'These CSV files hold only what the players may see.'
            : 'The ledger’s CSV file holds your secret rolls and notes. The one for players leaves them out.'
        }}
      </p>
      <div class="flex flex-wrap gap-2">
        <ExportButton sheet="ledger" label="Ledger" />
        <ExportButton v-if="!campaign.playersWatching" sheet="ledger for players" label="Ledger for players" />
        <ExportButton sheet="items" label="Items" />
        <ExportButton sheet="catalog" label="Catalog" />
      </div>
    </PageSection>
    <PageSection title="Save for another GM">
      <p class="mb-3 text-muted">What you have added or changed, as a file that any other campaign can import.</p>
      <div class="flex flex-wrap gap-2">
        <ShareCodex :disabled="isEmptyObject(campaign.state.codices)" />
        <ActionButton
          v-bind="share"
          label="My catalog entries"
          :disabled="isEmptyObject(campaign.state.catalog)"
          @click="void saveShared('catalog')"
        />
        <ActionButton v-bind="share" label="My house rules" @click="void saveShared('house rules')" />
        <ActionButton v-bind="share" label="My activities" @click="void saveShared('activities')" />
        <ActionButton
          v-bind="share"
          label="My facilities"
          :disabled="isEmptyObject(campaign.state.facilities) && isEmptyObject(campaign.state.facilityDesigns)"
          @click="void saveShared('facilities')"
        />
        <ActionButton
          v-bind="share"
          label="My markets"
          :disabled="isEmptyObject(campaign.state.markets)"
          @click="void saveShared('markets')"
        />
      </div>
    </PageSection>
  </div>
</template>
