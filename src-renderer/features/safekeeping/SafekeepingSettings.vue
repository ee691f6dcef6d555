<script setup lang="ts">
import PageSection from '@/components/PageSection.vue'
import { host } from '@/host'
import BackupsSection from './BackupsSection.vue'
import CheckSection from './CheckSection.vue'
import LastExported from './LastExported.vue'
import { persisted } from './persistence'
</script>

<template>
  <BackupsSection v-if="host.backups" />
  <PageSection v-else title="Storage">
    <p class="mb-2">
      {{
        persisted
          ? 'The browser has agreed to keep your campaigns, even when it is short of room.'
          : 'The browser has not agreed to keep your campaigns when it is short of room.'
      }}
      Clearing its site data deletes them, and this copy of Guildwright keeps no backups, so export after each game.
    </p>
    <LastExported />
  </PageSection>
  <CheckSection />
</template>
