<script setup lang="ts">
import ActionButton from '@/components/ActionButton.vue'
import { host } from '@/host'
import { exportOpenCampaign } from '../campaigns/open'
import { backUpAll, chooseBackupFolder, returnToStandardFolder } from './backups'

/** With no folder, the server is stopped, and an export is the only copy to be had. */
defineProps<{ folder: string }>()
const backups = host.backups!
const QUIET = { size: 'sm', color: 'neutral', variant: 'outline', loadingAuto: true } as const
</script>

<template>
  <div class="flex flex-wrap gap-2">
    <ActionButton label="Try again" v-bind="QUIET" @click="backUpAll(backups)" />
    <ActionButton
      v-if="backups.chooseFolder"
      label="Choose another folder"
      v-bind="QUIET"
      @click="chooseBackupFolder(backups)"
    />
    <ActionButton
      v-if="folder"
      label="Use the standard folder"
      v-bind="QUIET"
      @click="returnToStandardFolder(backups)"
    />
    <ActionButton v-else label="Export it now" v-bind="QUIET" @click="exportOpenCampaign" />
  </div>
</template>
