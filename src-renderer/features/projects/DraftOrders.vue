<script setup lang="ts">
import { computed } from 'vue'
import { draftsIn } from '@shared/campaign/projects'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import { act } from '@/composables/notices'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { openProjectDialog } from './open'

const campaign = useCampaign()
const drafts = computed(() => draftsIn(campaign.state))
const pages = useFirstRows(() => drafts.value, 10)
const confirm = (keys: number[]) => void act({ type: 'draft.confirm', keys })
</script>

<template>
  <PageSection v-if="drafts.length > 0" title="Draft orders" flush>
    <template #actions>
      <UBadge label="GM only" icon="i-lucide-eye-off" variant="subtle" />
      <ActionButton
        v-if="drafts.length > 1"
        label="Confirm all"
        size="sm"
        @click="confirm(drafts.map(({ key }) => key))"
      />
    </template>
    <ul class="divide-y divide-muted">
      <li v-for="{ key, title, plan } in pages.rows.value" :key class="flex items-center gap-1 py-2 ps-4 pe-2">
        <div class="min-w-0 flex-1">
          <span class="font-semibold text-highlighted wrap-anywhere">{{ title }}</span>
          <span class="text-sm text-muted"> by <RecordLink :id="plan.crafter" /></span>
        </div>
        <ActionButton
          label="Confirm"
          :aria-label="`Confirm ${title}`"
          size="sm"
          color="neutral"
          variant="outline"
          @click="confirm([key])"
        />
        <ActionButton
          icon="i-lucide-pencil"
          :aria-label="`Edit the draft of ${title}`"
          color="neutral"
          variant="ghost"
          @click="void openProjectDialog({ draft: key, plan })"
        />
        <ActionButton
          icon="i-lucide-x"
          :aria-label="`Discard the draft of ${title}`"
          color="neutral"
          variant="ghost"
          @click="void act({ type: 'draft.discard', key })"
        />
      </li>
    </ul>
    <ShowMore :pages />
  </PageSection>
</template>
