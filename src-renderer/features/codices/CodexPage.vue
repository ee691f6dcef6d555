<script setup lang="ts">
import { computed } from 'vue'
import { isUnread } from '@shared/campaign/player-view'
import { counted, listed } from '@shared/core/words'
import { canRead } from '@shared/rules/model/codex'
import ArchiveButton from '@/components/ArchiveButton.vue'
import FactList from '@/components/FactList.vue'
import FeaturePanels from '@/components/FeaturePanels.vue'
import MissingRecord from '@/components/MissingRecord.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import RecordNotes from '@/components/RecordNotes.vue'
import { useCampaign } from '@/stores/campaign'
import RecordHistory from '../ledger/RecordHistory.vue'
import CodexActions from './CodexActions.vue'
import RecipeTable from './RecipeTable.vue'
import { whereabouts } from './whereabouts'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const codex = computed(() => campaign.state.codices[id])
const facts = computed(() => {
  const { owner, cipher } = codex.value!
  return {
    Owner: owner,
    Whereabouts: campaign.words(whereabouts(codex.value!)),
    Writing: cipher ? 'In cipher' : 'Plain',
    'Readable by': cipher && (listed(cipher.readers.map(campaign.nameOf)) || 'Nobody yet'),
  }
})
const baffled = computed(() => {
  const holder = campaign.state.characters[codex.value!.holder]
  return holder && !canRead(codex.value!, holder.id) ? holder.name : null
})
const inGlyphs = computed(() => campaign.playersWatching && isUnread(campaign.state, codex.value!))
const wards = computed(() => ({ Trap: codex.value!.secret?.trap, Curse: codex.value!.secret?.curse }))
</script>

<template>
  <MissingRecord v-if="!codex" noun="codex" list="/codices" />
  <template v-else>
    <PageHeader :title="codex.name" :lead="codex.archived ? 'Archived' : undefined">
      <FeaturePanels :id name="codexActions" />
      <ArchiveButton collection="codices" :record="codex" />
      <CodexActions :codex />
    </PageHeader>
    <UAlert
      v-if="baffled"
      :title="`${baffled} cannot read it`"
      description="Its recipes are of no use to them until they decipher it, under Protect."
      icon="i-lucide-key-round"
      color="warning"
      variant="subtle"
    />
    <FactList class="card p-4" :facts>
      <template #Owner><RecordLink :id="codex.owner" /></template>
    </FactList>
    <PageSection v-if="inGlyphs" title="Recipes">
      <p class="text-muted">
        It holds {{ counted(codex.recipes.length, 'recipe') }}, in a cipher that no player character can read.
      </p>
    </PageSection>
    <RecipeTable v-else :codex />
    <PageSection v-if="wards.Trap || wards.Curse" title="Traps and curses">
      <template #actions><UBadge label="GM only" icon="i-lucide-eye-off" variant="subtle" /></template>
      <FactList :facts="wards" class="grid-cols-2! whitespace-pre-wrap" />
    </PageSection>
    <FeaturePanels :id name="codex" />
    <RecordNotes :record="codex" />
    <RecordHistory :id />
  </template>
</template>
