<script setup lang="ts">
import { computed } from 'vue'
import { HANDOUTS } from '@shared/handouts'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import { openCrestDialog } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
// Only this item, or one that this account owns, bears on the answer. There may be thousands of others to sort.
const narrowed = computed(() => {
  const { items } = campaign.state
  const item = items[id] ?? Object.values(items).find(({ owner }) => owner === id)
  return { ...campaign.state, items: item ? { [item.id]: item } : {} }
})
// The report has a button of its own at the head of the page.
const kinds = computed(() =>
  HANDOUTS.filter((kind) => !['report', 'packet'].includes(kind.id) && (kind.when?.(campaign.state) ?? true)).filter(
    ({ subject }) => subject?.options(narrowed.value, id).some(({ value }) => value === id),
  ),
)
const QUIET = { color: 'neutral', variant: 'outline', size: 'sm' } as const
</script>

<template>
  <PageSection v-if="kinds.length > 0" title="Handouts">
    <div class="flex flex-wrap gap-2">
      <ActionButton
        v-for="kind in kinds"
        :key="kind.id"
        :label="kind.name"
        icon="i-lucide-feather"
        v-bind="QUIET"
        :to="{ path: `/handouts/${kind.id}`, query: { subject: id } }"
      />
      <ActionButton
        v-if="campaign.state.guilds[id]"
        label="Change the crest"
        icon="i-lucide-shield"
        v-bind="QUIET"
        @click="void openCrestDialog(id)"
      />
    </div>
  </PageSection>
</template>
