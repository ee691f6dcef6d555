<script setup lang="ts">
import { ref } from 'vue'
import { allPostingsOf, changePhrase } from '@shared/campaign/accounts'
import type { Thread } from '@shared/campaign/story'
import { dayOf } from '@shared/core/calendar'
import ShowMore from '@/components/ShowMore.vue'
import WorkingLines from '@/components/WorkingLines.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'

const { thread } = defineProps<{ thread: Thread }>()
const campaign = useCampaign()
const whole = ref(false)
const pages = useFirstRows(() => thread.facts, 50)
</script>

<template>
  <div>
    <div class="flex items-baseline gap-x-3">
      <p class="min-w-0 flex-1 wrap-anywhere">
        <span class="me-1 text-highlighted">{{ campaign.words(thread.text) }}</span>{{ ' '
        }}<span class="inline-block text-sm text-muted">{{ campaign.words(thread.tally) }}</span>
      </p>
      <button type="button" class="link shrink-0 text-xs text-muted" :aria-expanded="whole" @click="whole = !whole">
        {{ whole ? 'Less' : thread.facts.some(({ rolls }) => rolls) ? 'Every roll' : 'Every line' }}
      </button>
    </div>
    <div v-if="whole" class="my-1 border-s-2 border-default ps-3">
      <ul class="text-sm">
        <li v-for="(fact, index) in pages.rows.value" :key="index" class="grid grid-cols-[9.5rem_1fr] gap-x-2">
          <span class="text-muted">{{ campaign.calendar.format(dayOf(fact.at)) }}</span>
          <div class="wrap-anywhere">
            {{ campaign.words(fact.text)
            }}<template v-for="(posting, place) in allPostingsOf(fact)" :key="place"
              >, {{ campaign.nameOf(posting.account) }} {{ campaign.words(changePhrase(posting)) }}</template
            >
            <WorkingLines v-if="fact.workings" :lines="fact.workings" />
          </div>
        </li>
      </ul>
      <ShowMore :pages />
    </div>
  </div>
</template>
