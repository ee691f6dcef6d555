<script setup lang="ts">
import { computed } from 'vue'
import { playedOnText, sessionAt, sessionName } from '@shared/campaign/sessions'
import { dayOf } from '@shared/core/calendar'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import type { useStoredRows } from '@/composables/paging'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { useSessions } from '../sessions/sessions'
import LedgerRow from './LedgerRow.vue'

/** With an `account`, amounts and balances are that account's. `within` is the record whose page this is on. */
const { pages, within } = defineProps<{
  pages: ReturnType<typeof useStoredRows<Entry>>
  account?: string | null
  within?: string
}>()
const campaign = useCampaign()
const dayAt = (index: number) => dayOf(pages.rows.value[index]?.fact.at ?? NaN)

const sessions = useSessions()
const groups = computed(() => pages.rows.value.map(({ seq }) => sessionAt(sessions.value, seq)))
const opensGroup = (index: number) =>
  sessions.value.length > 0 &&
  (index === 0 ? !within || groups.value[0]?.id !== within : groups.value[index] !== groups.value[index - 1])
</script>

<template>
  <table v-if="pages.rows.value.length > 0" class="ruled">
    <thead>
      <tr>
        <th>Date</th>
        <th class="w-full">What happened</th>
        <template v-if="campaign.usesCoin"
          ><th class="figure">Amount</th>
          <th class="figure">Balance</th></template
        >
      </tr>
    </thead>
    <tbody>
      <template v-for="(entry, index) in pages.rows.value" :key="entry.key">
        <tr v-if="opensGroup(index)" class="bg-elevated">
          <td colspan="4">
            <template v-if="groups[index]">
              <RecordLink
                :id="groups[index].id"
                :label="sessionName(groups[index])"
                class="font-serif text-base font-semibold"
              />
              <span class="text-muted"> · {{ playedOnText(groups[index]) }}</span>
            </template>
            <span v-else class="font-serif text-base font-semibold text-muted">Before the first session</span>
          </td>
        </tr>
        <LedgerRow :entry :account :within :same-day="dayAt(index) === dayAt(index - 1) && !opensGroup(index)" />
      </template>
    </tbody>
  </table>
  <p v-else-if="pages.loaded.value" class="p-4 text-muted">No entries.</p>
  <ShowMore :pages />
</template>
