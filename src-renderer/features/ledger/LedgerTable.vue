<script setup lang="ts">
import { compact } from 'es-toolkit'
import { computed } from 'vue'
import { playedOnText, sessionAt, sessionName } from '@shared/campaign/sessions'
import { dayOf } from '@shared/core/calendar'
import { COIN } from '@shared/rules/model/world'
import RecordLink from '@/components/RecordLink.vue'
import type { Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import type { StoredPages } from '@/composables/paging'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { useSessions } from '../sessions/sessions'
import { leadOf, postingsShown } from './entry-parts'
import LedgerRow from './LedgerRow.vue'

/** With an `account`, amounts and balances are that account's. `within` is the record whose page this is on. */
const { account, within } = defineProps<{
  pages: StoredPages<Entry>
  account?: string | null
  within?: string
}>()
const campaign = useCampaign()
const sessions = useSessions()
const sessionOf = ({ seq }: Entry) => sessionAt(sessions.value, seq)
const opensSession = (entry: Entry, previous?: Entry) =>
  sessions.value.length > 0 &&
  (previous ? sessionOf(entry) !== sessionOf(previous) : !within || sessionOf(entry)?.id !== within)
const sharesDay = (entry: Entry, previous?: Entry) =>
  !!previous && dayOf(entry.fact.at) === dayOf(previous.fact.at) && !opensSession(entry, previous)

/** The first coin that a line shows. */
const coinOf = ({ fact }: Entry) => postingsShown(fact, account).find(({ asset }) => asset === COIN)
function heading({ fact }: Entry) {
  const { who, subject } = leadOf(fact, [account, within])
  return compact([who && campaign.nameOf(who), subject]).join(' ') || campaign.words(fact.text)
}

const columns = computed((): Columns<Entry> => [
  { label: 'Date', sortBy: ({ fact }) => fact.at },
  { label: 'What happened', sortBy: heading, headClass: 'w-full' },
  campaign.usesCoin && { label: 'Amount', figure: true, sortBy: (entry) => coinOf(entry)?.change },
  campaign.usesCoin && { label: 'Balance', figure: true, sortBy: (entry) => coinOf(entry)?.balance },
])
</script>

<template>
  <DataTable
    :rows="pages"
    :columns
    :row-key="({ key }) => key"
    :full-height="!within"
    :at-once="15"
    empty="No entries."
  >
    <template #row="{ row: entry, previous, sorted }"
      ><tr v-if="!sorted && opensSession(entry, previous)" class="bg-elevated">
        <td colspan="4">
          <template v-if="sessionOf(entry)">
            <RecordLink
              :id="sessionOf(entry)!.id"
              :label="sessionName(sessionOf(entry)!)"
              class="font-serif text-base font-semibold"
            />
            <span class="text-muted"> · {{ playedOnText(sessionOf(entry)!) }}</span>
          </template>
          <span v-else class="font-serif text-base font-semibold text-muted">Before the first session</span>
        </td>
      </tr>
      <LedgerRow :entry :account :within :same-day="!sorted && sharesDay(entry, previous)"
    /></template>
  </DataTable>
</template>
