<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber } from '@shared/core/words'
import { ABILITIES } from '@shared/rules/model/world'
import ActionButton from '@/components/ActionButton.vue'
import ArchiveButton from '@/components/ArchiveButton.vue'
import FeaturePanels from '@/components/FeaturePanels.vue'
import MissingRecord from '@/components/MissingRecord.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RecordNotes from '@/components/RecordNotes.vue'
import { sheetText } from '@/composables/sheet-text'
import { useCampaign } from '@/stores/campaign'
import OwnedItems from '../items/OwnedItems.vue'
import RecordHistory from '../ledger/RecordHistory.vue'
import PurseSection from '../money/PurseSection.vue'
import { openProjectDialog } from '../projects/open'
import ProjectQueue from '../projects/ProjectQueue.vue'
import CharacterPortrait from './CharacterPortrait.vue'
import { openCharacterDialog } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const character = computed(() => campaign.state.characters[id])
const queue = computed(() => campaign.queueEntries.filter(({ project }) => project.crafter === id))
const lead = computed(() => {
  const { kind, player, level, xp, archived } = character.value!
  const who = kind === 'npc' ? 'NPC' : player ? `Played by ${player}` : 'Player character'
  return [who, `level ${level}`, xp > 0 && `${formatNumber(xp)} XP earned in downtime`, archived && 'archived']
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <MissingRecord v-if="!character" noun="character" list="/characters" />
  <template v-else>
    <PageHeader :title="character.name" :lead>
      <template #picture><CharacterPortrait :id size="large" /></template>
      <FeaturePanels :id name="characterActions" />
      <ArchiveButton collection="characters" :record="character" />
      <ActionButton
        label="Edit"
        icon="i-lucide-pencil"
        color="neutral"
        variant="outline"
        @click="void openCharacterDialog(id)"
      />
    </PageHeader>
    <div class="grid gap-6" :class="{ 'md:grid-cols-2': campaign.usesCoin }">
      <PurseSection v-if="campaign.usesCoin" title="Purse" :account="id" />
      <PageSection title="Skills">
        <p class="mb-3 text-highlighted wrap-anywhere">{{ sheetText('characters', character) }}</p>
        <dl class="grid grid-cols-6 text-center">
          <div v-for="(label, key) in ABILITIES" :key>
            <dt class="caption">
              <abbr :title="label" class="no-underline">{{ label.slice(0, 3) }}</abbr>
            </dt>
            <dd class="font-serif text-xl">{{ character.abilities[key] }}</dd>
          </div>
        </dl>
      </PageSection>
    </div>
    <PageSection v-if="!character.archived" title="Queue" flush>
      <template #actions
        ><ActionButton
          label="New project"
          icon="i-lucide-plus"
          size="sm"
          @click="void openProjectDialog({ plan: { crafter: id } })"
      /></template>
      <ProjectQueue :queue />
    </PageSection>
    <FeaturePanels :id name="character" />
    <OwnedItems :owner="id" />
    <RecordNotes :record="character" />
    <RecordHistory :id :account="id" />
  </template>
</template>
