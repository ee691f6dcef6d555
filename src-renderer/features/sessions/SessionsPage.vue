<script setup lang="ts">
import { playedOnText, sessionName } from '@shared/campaign/sessions'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import PageHeader from '@/components/PageHeader.vue'
import RecordLink from '@/components/RecordLink.vue'
import type { Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { openSessionDialog } from './open'
import { gameDatesOf, useSessions } from './sessions'

const sessions = useSessions()

const columns: Columns<(typeof sessions.value)[number]> = [
  { label: 'Session', slot: 'session', sortBy: sessionName, headClass: 'w-1/2' },
  { label: 'Played on', text: playedOnText, sortBy: ({ playedOn }) => playedOn, class: 'whitespace-nowrap' },
  {
    label: 'In the game',
    text: gameDatesOf,
    sortBy: (session) => sessions.value.indexOf(session),
    class: 'text-muted',
  },
]
</script>

<template>
  <PageHeader title="Game sessions">
    <ActionButton label="Begin a session" icon="i-lucide-plus" @click="void openSessionDialog()" />
  </PageHeader>
  <EmptyState
    v-if="sessions.length === 0"
    icon="i-lucide-calendar-days"
    title="No session yet"
    text="Begin one when your table sits down. The ledger is then grouped by sessions, and you can look back at any of them."
  />
  <div v-else class="card">
    <DataTable :rows="sessions.toReversed()" :columns full-height>
      <template #session="{ row: session }">
        <RecordLink :id="session.id" :label="sessionName(session)" class="font-semibold" />
        <p class="line-clamp-1 text-muted">{{ session.notes }}</p>
      </template>
    </DataTable>
  </div>
</template>
