<script setup lang="ts">
import type { CommandOf } from '@shared/campaign'
import { act, notify } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import ActionButton from './ActionButton.vue'

const { collection, record } = defineProps<{
  collection: CommandOf<'record.archive'>['collection']
  record: { id: string; archived: boolean }
}>()

const campaign = useCampaign()

async function toggle() {
  const commit = await act({ type: 'record.archive', collection, id: record.id, archived: !record.archived })
  const [archived, ...carried] = commit?.facts.filter(({ gmOnly }) => !gmOnly) ?? []
  const lines = carried.map(({ subject, text }) => `${subject ? `${subject}: ` : ''}${campaign.words(text)}.`)
  if (archived && lines.length > 0) notify(campaign.words(archived.text), lines.join(' '))
}
</script>

<template>
  <ActionButton
    :label="record.archived ? 'Unarchive' : 'Archive'"
    icon="i-lucide-archive"
    color="neutral"
    variant="outline"
    @click="toggle"
  />
</template>
