<script setup lang="ts">
import { computed, ref } from 'vue'
import { isHeadline } from '@shared/campaign/ledger'
import { allPostingsOf, assetPhrase, changePhrase } from '@shared/campaign/accounts'
import { dayOf } from '@shared/core/calendar'
import { COIN, type Asset } from '@shared/rules/model/world'
import RecordLink from '@/components/RecordLink.vue'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import EntryDetail from './EntryDetail.vue'

const { entry, account, within } = defineProps<{
  entry: Entry
  account?: string | null
  within?: string
  sameDay: boolean
}>()
const campaign = useCampaign()
const open = ref(false)
const fact = computed(() => entry.fact)
const postings = computed(() => allPostingsOf(fact.value).filter((posting) => !account || posting.account === account))
const who = computed(() => (fact.value.who && ![account, within].includes(fact.value.who) ? fact.value.who : null))
const subject = computed(() => (fact.value.project && fact.value.project === within ? null : fact.value.subject))

/** An ingredient's name can be very long. */
const widthOf = (asset: Asset) => asset !== COIN && 'ms-auto max-w-60 truncate'
</script>

<template>
  <tr class="cursor-pointer hover:bg-muted" :class="{ 'line-through': entry.undone }" @click="open = !open">
    <td class="whitespace-nowrap text-muted">
      <span :class="{ 'sr-only': sameDay }">{{ campaign.calendar.format(dayOf(fact.at)) }}</span>
    </td>
    <td class="min-w-56">
      <button
        type="button"
        class="cursor-pointer text-left wrap-anywhere"
        :class="{ 'font-semibold text-highlighted': isHeadline(fact) }"
        :aria-expanded="open"
      >
        <UIcon
          :name="open ? 'i-lucide-chevron-down' : 'i-lucide-chevron-right'"
          class="me-1 -mt-0.5 inline size-3.5 text-dimmed"
        />{{ campaign.words(fact.text) }}
      </button>
      <UBadge
        v-if="fact.kind !== 'undo' && (fact.gmOnly || fact.secret)"
        :label="fact.gmOnly ? 'GM only' : 'Partly GM only'"
        icon="i-lucide-eye-off"
        variant="subtle"
        size="sm"
        class="ms-2"
      />
      <div v-if="who || subject" class="ps-4.5 text-xs text-muted">
        <RecordLink v-if="who" :id="who" class="text-muted" />{{ who && subject ? ' · ' : ''
        }}<RecordLink v-if="subject && fact.project" :id="fact.project" :label="subject" class="text-muted" /><template
          v-else
          >{{ subject }}</template
        >
      </div>
    </td>
    <template v-if="campaign.usesCoin">
      <td class="figure">
        <div
          v-for="(posting, place) in postings"
          :key="place"
          :class="[posting.change > 0 ? 'text-success' : 'text-highlighted', widthOf(posting.asset)]"
        >
          {{ campaign.words(changePhrase(posting)) }}
        </div>
      </td>
      <td class="figure text-muted">
        <div v-for="({ account: id, asset, balance }, place) in postings" :key="place" :class="widthOf(asset)">
          <span v-if="!account" class="me-1 inline-block max-w-28 truncate align-bottom text-xs leading-5">{{
            campaign.nameOf(id)
          }}</span>{{ campaign.words(assetPhrase(asset, balance)) }}
        </div>
      </td>
    </template>
  </tr>
  <tr v-if="open" class="bg-muted">
    <td />
    <td colspan="3"><EntryDetail :entry /></td>
  </tr>
</template>
