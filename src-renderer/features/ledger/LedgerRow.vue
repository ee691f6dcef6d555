<script setup lang="ts">
import { computed, ref } from 'vue'
import { isHeadline } from '@shared/campaign/ledger'
import { assetPhrase, changePhrase } from '@shared/campaign/accounts'
import { dayOf } from '@shared/core/calendar'
import { COIN, type Asset } from '@shared/rules/model/world'
import RecordLink from '@/components/RecordLink.vue'
import type { Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { leadOf, postingsShown } from './entry-parts'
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
const postings = computed(() => postingsShown(fact.value, account))
const lead = computed(() => leadOf(fact.value, [account, within]))
const hasLead = computed(() => !!(lead.value.who || lead.value.subject))

/** An ingredient's name can be very long. */
const widthOf = (asset: Asset) => asset !== COIN && 'ms-auto max-w-60 truncate'
</script>

<template>
  <tr class="cursor-pointer hover:bg-muted" :class="{ 'line-through': entry.undone }" @click="open = !open">
    <td class="whitespace-nowrap text-muted">
      <span :class="{ 'sr-only': sameDay }">{{ campaign.calendar.format(dayOf(fact.at)) }}</span>
    </td>
    <td class="relative min-w-56 ps-7">
      <UIcon
        :name="open ? 'i-lucide-chevron-down' : 'i-lucide-chevron-right'"
        class="absolute start-2 top-3 size-3.5 text-dimmed"
      />
      <span v-if="hasLead" class="me-2 font-semibold text-highlighted"
        ><RecordLink v-if="lead.who" :id="lead.who" />{{ lead.who && lead.subject ? ' · ' : ''
        }}<RecordLink v-if="lead.subject && fact.project" :id="fact.project" :label="lead.subject" /><template v-else>{{
          lead.subject
        }}</template></span
      >{{ ' ' }}
      <button
        type="button"
        class="cursor-pointer text-left"
        :class="isHeadline(fact) ? ['text-highlighted', !hasLead && 'font-semibold'] : hasLead && 'text-muted'"
        :aria-expanded="open"
      >
        {{ campaign.words(fact.text) }}
      </button>
      <UBadge
        v-if="fact.kind !== 'undo' && (fact.gmOnly || fact.secret)"
        :label="fact.gmOnly ? 'GM only' : 'Partly GM only'"
        icon="i-lucide-eye-off"
        variant="subtle"
        size="sm"
        class="ms-2"
      />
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
