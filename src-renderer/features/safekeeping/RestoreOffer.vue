<script setup lang="ts">
import { computed, ref } from 'vue'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { host } from '@/host'
import { startupFailure } from '@/shell/startup'
import { useLibrary } from '@/stores/library'
import { useBackupFolder, useBackupList } from './backup-list'
import BackupList from './BackupList.vue'

const library = useLibrary()
const listed = useBackupList(host.backups!)
const list = computed(() => listed.value.all)
const folder = useBackupFolder(host.backups!)
const asked = ref(false)
const needed = computed(() => library.campaigns.length === 0 || startupFailure.value !== null)
</script>

<template>
  <UAlert
    v-if="needed && listed.failure && folder"
    color="warning"
    variant="subtle"
    icon="i-lucide-triangle-alert"
    class="wrap-anywhere"
    :title="`The backups in ${folder} cannot be reached`"
    :description="listed.failure"
  />
  <template v-else-if="list.length > 0">
    <PageSection v-if="needed || asked" title="Restore from a backup" flush>
      <p class="p-3 text-muted">
        {{
          library.campaigns.length === 0
            ? 'There is no campaign here, but there are backups.'
            : 'A backup comes back as a campaign of its own. Nothing is overwritten.'
        }}
      </p>
      <BackupList :list />
    </PageSection>
    <div v-else class="text-center">
      <ActionButton
        label="Restore from a backup"
        icon="i-lucide-archive-restore"
        color="neutral"
        variant="link"
        @click="asked = true"
      />
    </div>
  </template>
</template>
