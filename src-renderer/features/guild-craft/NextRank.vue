<script setup lang="ts">
import { computed } from 'vue'
import { rowKey } from '@shared/rules/model/fields'
import { rankWord, type Offer, type Prospect, type TrainOrder } from '@shared/rules/systems/guild'
import ActionButton from '@/components/ActionButton.vue'
import RecordLink from '@/components/RecordLink.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { openProjectDialog } from '../projects/open'

/** Whether a character can train for their next rank in a craft, and under whom. */
const { student, prospect } = defineProps<{ student: string; prospect: Prospect }>()
const campaign = useCampaign()

const MOST_LISTED = 3
const offers = computed(() => {
  const listed = prospect.offers.filter(({ trainer }) => trainer).slice(0, MOST_LISTED)
  const unlisted = prospect.offers.findLast(({ trainer, chance }) => !trainer && chance === prospect.offers[0]!.chance)
  return unlisted && (listed[0]?.chance ?? 0) < unlisted.chance ? [...listed, unlisted] : listed
})
const queued = computed(() =>
  Object.values(campaign.state.projects).find(({ crafter, activity, order }) => {
    const { craft } = order as TrainOrder
    return (
      crafter === student && activity === 'guild.train' && (craft ? craft === prospect.craft.name : prospect.primary)
    )
  }),
)

const trainerOf = ({ trainer, order }: Offer) => trainer?.name ?? `an unlisted ${rankWord(order.trainerRank)}`
const train = ({ order }: Offer) =>
  openProjectDialog({ plan: { crafter: student, activity: 'guild.train', order, workshop: null } })
</script>

<template>
  <RecordLink v-if="queued" :id="queued.id" />
  <span v-else-if="!prospect.next" class="text-muted">The highest rank</span>
  <div v-else-if="prospect.hindrance" class="space-y-1">
    <p class="text-muted">{{ campaign.words(prospect.hindrance) }}</p>
    <ActionButton
      v-if="prospect.lacksChoice"
      label="Give a skill choice"
      :about="campaign.nameOf(student)"
      color="neutral"
      variant="soft"
      size="sm"
      @click="void act({ type: 'guild.giveChoice', character: student, craft: rowKey(prospect.craft) })"
    />
  </div>
  <div v-else class="space-y-1">
    <p class="font-semibold text-success">Ready for {{ rankWord(prospect.next) }}</p>
    <div class="flex flex-wrap gap-1">
      <UButton
        v-for="offer in offers"
        :key="offer.trainer?.id ?? ''"
        color="neutral"
        variant="soft"
        size="sm"
        class="text-left"
        @click="train(offer)"
      >
        Train under {{ trainerOf(offer) }}: {{ offer.chance }}%
      </UButton>
    </div>
  </div>
</template>
