<script setup lang="ts">
import { computed } from 'vue'
import { sheetSummary } from '@shared/campaign/edits'
import { itemLabel } from '@shared/campaign/work'
import { ITEM_KINDS } from '@shared/rules/model/world'
import ActionButton from '@/components/ActionButton.vue'
import FactList from '@/components/FactList.vue'
import FeaturePanels from '@/components/FeaturePanels.vue'
import MissingRecord from '@/components/MissingRecord.vue'
import PageHeader from '@/components/PageHeader.vue'
import RecordLink from '@/components/RecordLink.vue'
import RecordNotes from '@/components/RecordNotes.vue'
import RecordPicture from '@/components/RecordPicture.vue'
import { itemHistory, useArchived } from '@/composables/history'
import { useCampaign } from '@/stores/campaign'
import RecordHistory from '../ledger/RecordHistory.vue'
import { itemIcon } from './icons'
import ItemBadges from './ItemBadges.vue'
import { useAppearance } from './appearance'
import { openItemDialog, openPartWith } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const held = computed(() => campaign.state.items[id])
const { record: gone, looking } = useArchived('formerItems', () => id)
const item = computed(() => held.value ?? gone.value)
const appearance = useAppearance(() => item.value)

const lead = computed(() => {
  const fate = !held.value && gone.value && `${gone.value.fate} on ${campaign.calendar.format(gone.value.goneOn)}`
  const said = sheetSummary(campaign.state, 'items', item.value!).map(campaign.words)
  const { traits, attunement } = appearance.value!
  // Its own traits are in the title.
  const listed = traits.filter((trait) => !item.value!.traits.includes(trait))
  return [ITEM_KINDS[item.value!.kind], ...listed, attunement && 'Requires attunement', ...said, fate]
    .filter(Boolean)
    .join(' · ')
})
const facts = computed(() => {
  const { owner, maker, madeOn, costCp, valueCp, project, madeFrom, takenFrom, tags, spoilsOn } = item.value!
  const amount = (cp?: number | null) => campaign.usesCoin && cp != null && campaign.money(cp)
  return {
    Owner: owner,
    Maker: maker,
    'Made on': madeOn !== null && campaign.calendar.format(madeOn),
    'Made from': madeFrom?.join(', '),
    'Taken from': takenFrom,
    Tags: tags?.join(', '),
    'Spoils on': held.value && spoilsOn != null && campaign.calendar.format(spoilsOn),
    Cost: amount(costCp),
    Value: amount(valueCp),
    'Sold for': !held.value && amount(gone.value?.soldCp),
    Project: project,
  }
})
</script>

<template>
  <template v-if="item">
    <PageHeader :title="itemLabel(item)">
      <template #picture
        ><span class="grid size-16 shrink-0 place-items-center rounded-lg bg-elevated text-toned"
          ><UIcon :name="itemIcon(item)" class="size-9" /></span
      ></template>
      <template #lead>{{ lead }}<ItemBadges v-if="held" :item /></template>
      <template v-if="held">
        <FeaturePanels :id name="itemActions" />
        <ActionButton
          v-if="campaign.usesCoin"
          label="Sell"
          icon="i-lucide-coins"
          color="neutral"
          variant="outline"
          @click="void openPartWith(id, 'sell')"
        />
        <ActionButton
          label="Give"
          icon="i-lucide-gift"
          color="neutral"
          variant="outline"
          @click="void openPartWith(id, 'give')"
        />
        <ActionButton
          label="Remove"
          icon="i-lucide-trash-2"
          color="neutral"
          variant="outline"
          @click="void openPartWith(id, 'discard')"
        />
        <ActionButton
          label="Edit"
          icon="i-lucide-pencil"
          color="neutral"
          variant="outline"
          @click="void openItemDialog({ id })"
        />
      </template>
    </PageHeader>
    <div v-if="appearance?.picture || appearance?.description" class="card flex flex-wrap items-start gap-4 p-4">
      <RecordPicture :picture="appearance.picture" class="max-h-48 max-w-48 rounded-md" />
      <p class="max-w-prose min-w-48 flex-1 whitespace-pre-wrap wrap-anywhere">{{ appearance.description }}</p>
    </div>
    <FactList class="card p-4" :facts>
      <template #Owner><RecordLink :id="item.owner" /></template>
      <template #Maker><RecordLink :id="item.maker!" /></template>
      <template #Project><RecordLink :id="item.project!" label="See the project" /></template>
    </FactList>
    <FeaturePanels v-if="held" :id name="item" />
    <RecordNotes :record="item" />
    <RecordHistory :id :read="itemHistory" />
  </template>
  <MissingRecord v-else-if="!looking" noun="item" list="/items" />
</template>
