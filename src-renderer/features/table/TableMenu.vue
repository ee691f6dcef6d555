<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { tableActivities } from '@shared/campaign/table'
import { useCampaign } from '@/stores/campaign'
import { tableMenu } from './menu'

/** With an `id` it is that character's menu, and without one the top bar's. */
const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const applies = computed(
  () => tableActivities(campaign.state).length > 0 && !campaign.state.characters[id ?? '']?.archived,
)
// Filled as it opens, since that looks through every item.
const items = shallowRef<ReturnType<typeof tableMenu>>([])
</script>

<template>
  <UDropdownMenu v-if="applies" :items :modal="false" @update:open="$event && (items = tableMenu(id))">
    <UButton v-if="id" label="Act at the table" icon="i-lucide-dices" color="neutral" variant="outline" />
    <UButton
      v-else
      icon="i-lucide-dices"
      aria-label="At the table"
      title="At the table"
      color="neutral"
      variant="ghost"
    />
  </UDropdownMenu>
</template>
