<script setup lang="ts">
import { computed, ref } from 'vue'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import PageHeader from '@/components/PageHeader.vue'
import { useListing } from '@/composables/listing'
import { useCampaign } from '@/stores/campaign'
import CodexTable from './CodexTable.vue'
import { newCodex } from './open'

const campaign = useCampaign()
const query = ref('')
const { records, isEmpty, hasArchived, showArchived } = useListing(() => campaign.state.codices)
const matches = (text: string) => text.toLowerCase().includes(query.value.trim().toLowerCase())
const shown = computed(() =>
  records.value.filter(({ name, recipes }) => matches(name) || recipes.some(({ item }) => matches(item))),
)
</script>

<template>
  <PageHeader
    title="Codices"
    lead="Books of recipes and formulas. A crafter works from those that they hold and can read."
  >
    <ActionButton label="Add a codex" icon="i-lucide-plus" @click="newCodex()" />
  </PageHeader>
  <EmptyState
    v-if="isEmpty"
    icon="i-lucide-book-open-text"
    title="No codices yet"
    text="Start one for a crafter or a guild. Research writes recipes into it, and so can you."
  />
  <template v-else>
    <div class="flex flex-wrap items-center gap-4">
      <UInput
        v-model="query"
        icon="i-lucide-search"
        placeholder="A codex or a recipe"
        aria-label="Find a codex or a recipe"
        class="max-w-72"
      />
      <USwitch v-if="hasArchived" v-model="showArchived" label="Show archived" />
    </div>
    <div class="card overflow-x-auto">
      <CodexTable v-if="shown.length > 0" :codices="shown" />
      <p v-else class="p-4 text-muted">No codex matches.</p>
    </div>
  </template>
</template>
