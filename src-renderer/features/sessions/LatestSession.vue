<script setup lang="ts">
import { playedOnText, sessionName, type SessionSpan } from '@shared/campaign/sessions'
import ActionButton from '@/components/ActionButton.vue'
import RecordLink from '@/components/RecordLink.vue'
import { ledgerEntries } from '@/composables/history'
import { useStoredRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { openSessionDialog } from './open'

const MOST_READ = 200

const { session } = defineProps<{ session: SessionSpan }>()
const campaign = useCampaign()

/** The latest things made. It gives up early, so that the hall opens at once. */
async function* latestNews() {
  let read = 0
  for await (const entry of ledgerEntries({})) {
    const { kind, who } = entry.fact
    if (who && (kind === 'itemMade' || kind === 'itemGained' || kind === 'itemChanged')) yield entry
    if (++read === MOST_READ) return
  }
}
const news = useStoredRows(latestNews, 2)
</script>

<template>
  <section aria-label="Latest session" class="min-w-0 space-y-1 p-3 text-sm">
    <div class="flex items-baseline justify-between gap-3">
      <h2 class="caption">Latest session</h2>
      <ActionButton
        label="Begin a session"
        icon="i-lucide-calendar-days"
        size="xs"
        color="neutral"
        variant="outline"
        class="-my-1"
        @click="void openSessionDialog()"
      />
    </div>
    <p>
      <RecordLink :id="session.id" :label="sessionName(session)" class="font-serif text-lg font-semibold" />
      <span class="block text-muted">{{ playedOnText(session) }}</span>
    </p>
    <p v-if="session.notes" class="line-clamp-3 whitespace-pre-line wrap-anywhere">{{ session.notes }}</p>
    <ul class="text-muted">
      <li v-for="{ key, fact } in news.rows.value" :key class="truncate">
        {{ campaign.nameOf(fact.who!) }}: {{ campaign.words(fact.text) }}
      </li>
    </ul>
  </section>
</template>
