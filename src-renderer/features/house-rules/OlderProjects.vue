<script setup lang="ts">
import { computed } from 'vue'
import { onOlderRules } from '@shared/campaign/corrections'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'

const { system } = defineProps<{ system: string }>()
const campaign = useCampaign()
const projects = computed(() => onOlderRules(campaign.state, system))
const move = (ids: string[]) => act({ type: 'project.adoptRules', ids })
</script>

<template>
  <PageSection v-if="projects.length > 0" title="Still on earlier rules">
    <template #actions>
      <ActionButton
        v-if="projects.length > 1"
        label="Apply new rules to all"
        variant="soft"
        @click="move(projects.map(({ id }) => id))"
      />
    </template>
    <p class="text-sm text-muted">
      These keep the rules that they began with. If you apply the new rules to one, its work so far stands, and the
      current attempt takes the new cost and time.
    </p>
    <ul class="max-h-48 divide-y divide-muted overflow-y-auto">
      <li v-for="{ id, crafter, title } in projects" :key="id" class="flex items-center justify-between gap-3 py-1.5">
        <span class="min-w-0">{{ campaign.nameOf(crafter) }}: <RecordLink :id /></span>
        <ActionButton
          label="Apply new rules"
          :aria-label="`Apply new rules to ${title}`"
          color="neutral"
          variant="soft"
          size="sm"
          class="shrink-0"
          @click="move([id])"
        />
      </li>
    </ul>
  </PageSection>
</template>
