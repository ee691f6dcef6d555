<script setup lang="ts">
import { computed } from 'vue'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { host } from '@/host'
import { useCampaign } from '@/stores/campaign'
import { useBackupFolder, useBackupList } from './backup-list'
import BackupList from './BackupList.vue'
import { backUp, backupFailure, chooseBackupFolder, idBeforeUpgrade } from './backups'
import MendBackups from './MendBackups.vue'

const backups = host.backups!
const campaign = useCampaign()
const listed = useBackupList(backups)
const list = computed(() => {
  const id = campaign.ledger?.id
  return id ? listed.value.all.filter((backup) => [id, idBeforeUpgrade(id)].includes(backup.campaign.id)) : []
})
const failure = computed(() => backupFailure.value || listed.value.failure)
const folder = useBackupFolder(backups)
const when = host.edition === 'desktop' ? 'and on closing' : 'while Guildwright’s server runs'
</script>

<template>
  <PageSection title="Backups" flush>
    <template #actions>
      <ActionButton
        v-if="backups.chooseFolder"
        label="Choose the folder"
        icon="i-lucide-folder-open"
        size="sm"
        color="neutral"
        variant="outline"
        loading-auto
        @click="chooseBackupFolder(backups)"
      />
      <ActionButton
        label="Back up now"
        icon="i-lucide-save"
        size="sm"
        loading-auto
        @click="backUp(backups, [campaign.ledger!.id])"
      />
    </template>
    <div class="space-y-2 p-3 text-muted">
      <p class="wrap-anywhere">
        A backup is written after changes {{ when }}, to
        <span class="text-highlighted">{{ folder || 'its backup folder' }}</span>. Restoring one adds it as a campaign
        of its own, and leaves this one as it is.
      </p>
      <UAlert
        v-if="failure"
        color="error"
        variant="subtle"
        icon="i-lucide-triangle-alert"
        title="Backups are not being written"
        :description="failure"
      >
        <template #actions><MendBackups :folder /></template>
      </UAlert>
    </div>
    <BackupList v-if="list.length > 0" :list />
  </PageSection>
</template>
