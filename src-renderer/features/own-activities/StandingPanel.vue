<script setup lang="ts">
import { computed } from 'vue'
import { standingOf, standingText } from '@shared/campaign/downtime'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import { giveStanding, nameStanding, spendStanding } from './standing'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const all = computed(() => standingOf(campaign.state, id))
const isHere = computed(() => campaign.state.characters[id]?.archived === false)
const QUIET = { size: 'sm', color: 'neutral', variant: 'ghost' } as const
</script>

<template>
  <PageSection title="Favours and standing" :flush="all.length > 0">
    <template v-if="isHere" #actions>
      <ActionButton
        label="Add"
        aria-label="Add a favour or standing"
        icon="i-lucide-plus"
        v-bind="QUIET"
        variant="outline"
        @click="giveStanding(id)"
      />
    </template>
    <ul v-if="all.length > 0" class="divide-y divide-muted">
      <li
        v-for="held in all"
        :key="`${held.thing} ${JSON.stringify(held.name)}`"
        class="flex items-center gap-1 px-4 py-2"
      >
        <div class="min-w-0 flex-1 wrap-anywhere">
          <span class="text-highlighted">{{ standingText(held) }}</span>
          <p v-if="held.secret" class="text-sm whitespace-pre-line text-muted">Private note: {{ held.secret.note }}</p>
        </div>
        <template v-if="isHere">
          <ActionButton
            v-if="held.named"
            :label="held.name ? 'Edit' : 'Name'"
            :aria-label="`${held.name ? 'Edit' : 'Name'} ${held.label}`"
            v-bind="QUIET"
            @click="nameStanding(id, held)"
          />
          <ActionButton
            :label="held.count < 0 ? 'Make up' : 'Spend'"
            :aria-label="`${held.count < 0 ? 'Make up' : 'Spend'} ${held.label}`"
            v-bind="QUIET"
            @click="spendStanding(id, held)"
          />
        </template>
      </li>
    </ul>
    <p v-else class="text-muted">None yet. What downtime earns, such as a favour or renown, is kept here.</p>
  </PageSection>
</template>
