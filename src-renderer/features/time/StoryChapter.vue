<script setup lang="ts">
import type { Chapter } from '@shared/campaign/story'
import { formatNumber } from '@shared/core/words'
import ShowMore from '@/components/ShowMore.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import BalanceText from '../money/BalanceText.vue'
import StoryThread from './StoryThread.vue'

const { chapter } = defineProps<{ chapter: Chapter }>()
const campaign = useCampaign()
const pages = useFirstRows(() => chapter.threads, 5)
</script>

<template>
  <section class="space-y-2" :aria-label="campaign.nameOf(chapter.who)">
    <div class="flex flex-wrap items-baseline justify-between gap-x-3 border-b border-default">
      <h3 class="text-xl">{{ campaign.nameOf(chapter.who) }}</h3>
      <span class="text-sm text-muted">
        <template v-if="chapter.xp">{{ formatNumber(chapter.xp) }} XP · </template>
        <template v-if="campaign.usesCoin">Purse: <BalanceText :account="chapter.who" /></template>
      </span>
    </div>
    <StoryThread v-for="(thread, index) in pages.rows.value" :key="index" :thread />
    <ShowMore :pages />
  </section>
</template>
