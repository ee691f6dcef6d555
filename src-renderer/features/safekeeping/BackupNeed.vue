<script setup lang="ts">
import { host } from '@/host'
import NeedItem from '../hall/NeedItem.vue'
import { useBackupFolder } from './backup-list'
import { backupFailure } from './backups'
import MendBackups from './MendBackups.vue'

const folder = useBackupFolder(host.backups!)
</script>

<template>
  <NeedItem icon="i-lucide-triangle-alert">
    <strong class="font-semibold">Backups are not being written{{ folder && ` to ${folder}` }}.</strong>
    {{ backupFailure }}
    <MendBackups :folder class="my-1.5" />
  </NeedItem>
</template>
