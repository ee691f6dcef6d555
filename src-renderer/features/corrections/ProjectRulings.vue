<script setup lang="ts">
import { computed } from 'vue'
import { rulingsOn } from '@shared/campaign/corrections'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const rulings = computed(() => {
  const project = campaign.state.projects[id]
  return project ? rulingsOn(campaign.state, project) : []
})
const reason = 'The ruling is withdrawn'
const withdraw = (key: string | null) =>
  act(
    key
      ? { type: 'project.overrule', id, key, value: null, reason }
      : { type: 'project.overruleResult', id, faces: null, reason },
  )
</script>

<template>
  <PageSection v-if="rulings.length > 0" title="Your rulings" flush>
    <ul class="divide-y divide-muted">
      <li v-for="ruling in rulings" :key="ruling.key ?? ''" class="flex items-center gap-3 px-4 py-2">
        <div class="min-w-0 flex-1 wrap-anywhere">
          <span class="text-highlighted">{{ campaign.words(ruling.text) }}</span>
          <div class="text-sm text-muted">{{ ruling.reason }}</div>
        </div>
        <ActionButton
          label="Withdraw"
          :about="campaign.words(ruling.text)"
          size="sm"
          color="neutral"
          variant="outline"
          @click="void withdraw(ruling.key)"
        />
      </li>
    </ul>
  </PageSection>
</template>
