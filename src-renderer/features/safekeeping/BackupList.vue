<script setup lang="ts">
import { formatNumber } from '@shared/core/words'
import type { Backup } from '@shared/host'
import ActionButton from '@/components/ActionButton.vue'
import { numberColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { notifyFailure } from '@/composables/notices'
import { host } from '@/host'
import { restore } from './backups'

defineProps<{ list: Backup[] }>()
const backups = host.backups!
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
const sizeOf = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${formatNumber(Math.round(bytes / 1e5) / 10)} MB`

const columns: Columns<Backup> = [
  { label: 'Campaign', text: ({ campaign: { name } }) => name, class: 'font-semibold' },
  { label: 'Saved', text: ({ savedAt }) => when.format(savedAt), sortBy: ({ savedAt }) => savedAt },
  numberColumn('Size', ({ size }) => size, { text: ({ size }) => sizeOf(size) }),
]
</script>

<template>
  <DataTable :rows="list" :columns :at-once="12">
    <template #actions="{ row: backup }">
      <ActionButton
        v-if="backups.showInFolder"
        label="Show in folder"
        :about="when.format(backup.savedAt)"
        size="xs"
        color="neutral"
        variant="ghost"
        @click="backups.showInFolder(backup).catch(notifyFailure)"
      />
      <ActionButton
        label="Restore"
        :about="`${backup.campaign.name}, ${when.format(backup.savedAt)}`"
        size="xs"
        color="neutral"
        variant="outline"
        loading-auto
        @click="restore(backups, backup)"
      />
    </template>
  </DataTable>
</template>
