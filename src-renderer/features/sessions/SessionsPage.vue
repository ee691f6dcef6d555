<script setup lang="ts">
import { playedOnText, sessionName } from '@shared/campaign/sessions'
import EmptyState from '@/components/EmptyState.vue'
import PageHeader from '@/components/PageHeader.vue'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import { useFirstRows } from '@/composables/paging'
import { openSessionDialog } from './open'
import { gameDatesOf, useSessions } from './sessions'

const sessions = useSessions()
const pages = useFirstRows(() => sessions.value.toReversed(), 50)
</script>

<template>
  <PageHeader title="Game sessions">
    <UButton label="Begin a session" icon="i-lucide-plus" @click="void openSessionDialog()" />
  </PageHeader>
  <EmptyState
    v-if="sessions.length === 0"
    icon="i-lucide-calendar-days"
    title="No session yet"
    text="Begin one when your table sits down. The ledger is then grouped by sessions, and you can look back at any of them."
  />
  <div v-else class="card overflow-x-auto">
    <table class="ruled">
      <thead>
        <tr>
          <th class="w-1/2">Session</th>
          <th>Played on</th>
          <th>In the game</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="session in pages.rows.value" :key="session.id">
          <td>
            <RecordLink :id="session.id" :label="sessionName(session)" class="font-semibold" />
            <p class="line-clamp-1 text-muted wrap-anywhere">{{ session.notes }}</p>
          </td>
          <td class="whitespace-nowrap">{{ playedOnText(session) }}</td>
          <td class="text-muted">{{ gameDatesOf(session) }}</td>
        </tr>
      </tbody>
    </table>
    <ShowMore :pages />
  </div>
</template>
