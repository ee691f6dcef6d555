<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { playedOnText, sessionName } from '@shared/campaign/sessions'
import ActionButton from '@/components/ActionButton.vue'
import MissingRecord from '@/components/MissingRecord.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RecordNotes from '@/components/RecordNotes.vue'
import { ledgerEntries } from '@/composables/history'
import { notifyFailure } from '@/composables/notices'
import { useStoredRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import LedgerTable from '../ledger/LedgerTable.vue'
import { openSessionDialog } from './open'
import { commitsOf, gameDatesOf, useSessions } from './sessions'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const router = useRouter()
const sessions = useSessions()
const session = computed(() => sessions.value.find((each) => each.id === id))
const pages = useStoredRows(() => ledgerEntries(session.value ? commitsOf(session.value) : { about: [id] }))

const lookBack = (seq: number) => campaign.viewAt(seq).then(() => router.push('/hall'), notifyFailure)
const QUIET = { color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <MissingRecord v-if="!session" noun="game session" list="/sessions" />
  <template v-else>
    <PageHeader :title="sessionName(session)" :lead="`Played on ${playedOnText(session)} · ${gameDatesOf(session)}`">
      <ActionButton
        v-if="session.lastSeq !== null"
        label="View as of this session"
        icon="i-lucide-history"
        title="See the whole campaign, read-only, as this session left it"
        v-bind="QUIET"
        @click="void lookBack(session.lastSeq)"
      />
      <ActionButton label="Recap" icon="i-lucide-printer" :to="`/handouts/recap?span=${id}`" v-bind="QUIET" />
      <ActionButton label="Edit" icon="i-lucide-pencil" v-bind="QUIET" @click="void openSessionDialog(id)" />
    </PageHeader>
    <RecordNotes :record="session" />
    <PageSection title="What happened" flush><LedgerTable :pages :within="id" /></PageSection>
  </template>
</template>
