<script setup lang="ts">
import { computed } from 'vue'
import { byName } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import { researches } from '../guild-craft/rules'
import CodexTable from './CodexTable.vue'
import { newCodex } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const codices = computed(() =>
  Object.values(campaign.state.codices)
    .filter(({ archived, owner, holder }) => !archived && (owner === id || holder === id))
    .sort(byName),
)
const wanted = computed(() => researches(campaign.state, id))
</script>

<template>
  <PageSection v-if="codices.length > 0 || wanted" title="Codices" :flush="codices.length > 0">
    <template #actions>
      <ActionButton
        label="Add a codex"
        icon="i-lucide-plus"
        color="neutral"
        variant="outline"
        size="sm"
        @click="newCodex(id)"
      />
    </template>
    <CodexTable v-if="codices.length > 0" :codices />
    <p v-else class="text-muted">
      {{
        campaign.state.guilds[id]
          ? 'None yet. A guild’s codex can be lent or copied to its members.'
          : 'None yet. Research needs a codex to write its recipe into.'
      }}
    </p>
  </PageSection>
</template>
