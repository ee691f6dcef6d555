<script setup lang="ts">
import { computed } from 'vue'
import { footnotesOf, inHandText, signedMoney, type Chapter } from '@shared/campaign/story'
import { useCampaign } from '@/stores/campaign'
import CharacterPortrait from '../characters/CharacterPortrait.vue'
import BalanceText from '../money/BalanceText.vue'
import StoryThread from './StoryThread.vue'

const { chapter } = defineProps<{ chapter: Chapter }>()
const campaign = useCampaign()
const inHand = computed(() => inHandText(chapter))
</script>

<template>
  <section class="space-y-0.5" :aria-label="campaign.nameOf(chapter.who)">
    <div class="flex flex-wrap items-baseline justify-between gap-x-3 border-b border-default">
      <h3 class="text-lg wrap-anywhere">
        <CharacterPortrait
          v-if="campaign.state.characters[chapter.who]"
          :id="chapter.who"
          size="small"
          class="me-2 -mt-0.5"
        />{{ campaign.nameOf(chapter.who) }}
      </h3>
      <span class="text-sm text-muted">
        {{ footnotesOf(chapter).map(campaign.words).join(' · ') }}
        <template v-if="campaign.usesCoin">
          <template v-if="footnotesOf(chapter).length > 0"> · </template>
          <template v-if="chapter.changeCp">{{ campaign.words(signedMoney(chapter.changeCp)) }} · </template>
          Purse: <BalanceText :account="chapter.who" />
        </template>
      </span>
    </div>
    <StoryThread v-for="(thread, index) in chapter.threads" :key="index" :thread />
    <p v-if="inHand" class="text-sm text-muted wrap-anywhere">{{ campaign.words(inHand) }}</p>
    <p v-else-if="chapter.threads.length === 0" class="text-sm text-muted">No work was done.</p>
  </section>
</template>
