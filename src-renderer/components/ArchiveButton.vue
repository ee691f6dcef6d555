<script setup lang="ts">
import type { CommandOf } from '@shared/campaign'
import { act } from '@/composables/notices'

const { collection, record } = defineProps<{
  collection: CommandOf<'record.archive'>['collection']
  record: { id: string; archived: boolean }
}>()

async function toggle() {
  await act({ type: 'record.archive', collection, id: record.id, archived: !record.archived })
}
</script>

<template>
  <UButton
    :label="record.archived ? 'Bring back' : 'Archive'"
    icon="i-lucide-archive"
    color="neutral"
    variant="outline"
    loading-auto
    @click="toggle"
  />
</template>
