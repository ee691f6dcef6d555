<script setup lang="ts">
import { formatNumber } from '@shared/core/words'
import type { Backup } from '@shared/host'
import ShowMore from '@/components/ShowMore.vue'
import { notifyFailure } from '@/composables/notices'
import { useFirstRows } from '@/composables/paging'
import { host } from '@/host'
import { restore } from './backups'

const { list } = defineProps<{ list: Backup[] }>()
const backups = host.backups!
const pages = useFirstRows(() => list, 6)
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
const sizeOf = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${formatNumber(Math.round(bytes / 1e5) / 10)} MB`
</script>

<template>
  <table class="ruled">
    <thead>
      <tr>
        <th>Campaign</th>
        <th>Saved</th>
        <th class="figure">Size</th>
        <th><span class="sr-only">Restore</span></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="backup in pages.rows.value" :key="backup.id">
        <td class="font-semibold wrap-anywhere">{{ backup.campaign.name }}</td>
        <td>{{ when.format(backup.savedAt) }}</td>
        <td class="figure">{{ sizeOf(backup.size) }}</td>
        <td class="figure space-x-1 py-1.5 whitespace-nowrap">
          <UButton
            v-if="backups.showInFolder"
            label="Show in folder"
            size="xs"
            color="neutral"
            variant="ghost"
            @click="backups.showInFolder(backup).catch(notifyFailure)"
          />
          <UButton
            label="Restore"
            size="xs"
            color="neutral"
            variant="outline"
            loading-auto
            @click="restore(backups, backup)"
          />
        </td>
      </tr>
    </tbody>
  </table>
  <ShowMore :pages />
</template>
