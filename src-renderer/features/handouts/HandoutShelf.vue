<script setup lang="ts">
import { groupBy } from 'es-toolkit'
import { computed } from 'vue'
import { HANDOUTS } from '@shared/handouts'
import { packet } from '@shared/handouts/kinds/packet'
import { letterheadFor } from '@shared/handouts/model/letterhead'
import ActionButton from '@/components/ActionButton.vue'
import PageHeader from '@/components/PageHeader.vue'
import { useCampaign } from '@/stores/campaign'
import { openCrestDialog } from './open'
import PacketCard from './PacketCard.vue'

const campaign = useCampaign()
const groups = computed(() =>
  groupBy(
    HANDOUTS.filter((kind) => kind !== packet && (kind.when?.(campaign.state) ?? true)),
    ({ group }) => group,
  ),
)
</script>

<template>
  <PageHeader title="Handouts" lead="Papers for players to keep. They show only what players may know.">
    <ActionButton
      label="Change the crest"
      icon="i-lucide-shield"
      color="neutral"
      variant="outline"
      @click="void openCrestDialog(letterheadFor(campaign.state).guild)"
    />
  </PageHeader>
  <PacketCard />
  <section v-for="(kinds, group) in groups" :key="group" :aria-label="group">
    <h2 class="mb-2 text-xl">{{ group }}</h2>
    <ul class="grid grid-cols-[repeat(auto-fill,minmax(14rem,1fr))] gap-3">
      <li v-for="{ id, name, summary } in kinds" :key="id" class="card relative p-3 hover:border-primary">
        <RouterLink
          :to="`/handouts/${id}`"
          class="font-serif text-lg font-semibold text-highlighted after:absolute after:inset-0"
          >{{ name }}</RouterLink
        >
        <p class="text-sm text-muted">{{ summary }}</p>
      </li>
    </ul>
  </section>
</template>
