<script setup lang="ts">
import { computed, ref } from 'vue'
import { categoryOf } from '@shared/campaign/ledger'
import { allPostingsOf, changePhrase } from '@shared/campaign/accounts'
import { highlightsOf, tallyOf, type Thread } from '@shared/campaign/story'
import { dayOf } from '@shared/core/calendar'
import ShowMore from '@/components/ShowMore.vue'
import WorkingLines from '@/components/WorkingLines.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'

const { thread } = defineProps<{ thread: Thread }>()
const campaign = useCampaign()
const whole = ref(false)
const pages = useFirstRows(() => (whole.value ? thread.facts : highlightsOf(thread)), 12)
const tally = computed(() => campaign.words(tallyOf(thread)))
</script>

<template>
  <div>
    <div class="flex flex-wrap items-baseline gap-x-3">
      <span class="font-semibold text-highlighted wrap-anywhere">{{ thread.subject ?? 'Other doings' }}</span>
      <span class="flex-1 text-sm text-muted">{{ tally }}</span>
      <button type="button" class="link text-xs text-muted" :aria-expanded="whole" @click="whole = !whole">
        {{ whole ? 'Less' : thread.attempts > 0 ? 'Every roll' : 'Every line' }}
      </button>
    </div>
    <ul class="text-sm">
      <li v-for="(fact, index) in pages.rows.value" :key="index" class="grid grid-cols-[9.5rem_1fr] gap-x-2">
        <span class="text-muted">{{ campaign.calendar.format(dayOf(fact.at)) }}</span>
        <div class="wrap-anywhere" :class="{ 'font-semibold text-highlighted': categoryOf(fact) === 'item' }">
          {{ campaign.words(fact.text)
          }}<template v-for="(posting, place) in allPostingsOf(fact)" :key="place"
            >, {{ campaign.nameOf(posting.account) }} {{ campaign.words(changePhrase(posting)) }}</template
          >
          <WorkingLines v-if="whole && fact.workings" :lines="fact.workings" class="font-normal" />
        </div>
      </li>
    </ul>
    <ShowMore :pages />
  </div>
</template>
