<script setup lang="ts">
import { computed } from 'vue'
import { offersFor, projectsOn, statusOf } from '@shared/campaign/items'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import { useCampaign } from '@/stores/campaign'
import GmOnly from './GmOnly.vue'
import { openOffer } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const item = computed(() => campaign.state.items[id]!)
const status = computed(() => statusOf(campaign.state, item.value))
const readings = computed(() => status.value.readings.filter(({ gmOnly }) => !(gmOnly && campaign.playersWatching)))
const offers = computed(() => offersFor(campaign.state, item.value))
const projects = computed(() => projectsOn(campaign.state, id))
const next = computed(() => offers.value.find(({ activity }) => activity.id === status.value.next?.activity))
const nextIsQueued = computed(() => projects.value.some(({ activity }) => activity === status.value.next?.activity))
</script>

<template>
  <PageSection v-if="readings.length > 0 || next || projects.length > 0" title="Condition">
    <div class="space-y-3">
      <dl v-if="readings.length > 0" class="grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-x-6 gap-y-3">
        <div v-for="{ label, value, gmOnly } in readings" :key="label" class="min-w-0" :data-reading="label">
          <dt class="caption">{{ label }}</dt>
          <dd class="text-highlighted wrap-anywhere">{{ campaign.words(value) }} <GmOnly v-if="gmOnly" /></dd>
        </div>
      </dl>
      <div
        v-if="next && !nextIsQueued"
        role="group"
        aria-label="Next step"
        class="flex flex-wrap items-center gap-3 rounded-lg bg-muted p-3"
      >
        <span class="caption">Next step</span>
        <ActionButton :label="next.activity.name" :disabled="next.refusal !== null" @click="openOffer(next, id)" />
        <span>{{ status.next!.why }} {{ next.refusal ? campaign.words(next.refusal) : '' }}</span>
      </div>
      <p v-for="project in projects" :key="project.id">
        In the queue of <RecordLink :id="project.crafter" />: <RecordLink :id="project.id" />
      </p>
    </div>
  </PageSection>

  <PageSection v-if="offers.length > 0" title="Item actions">
    <ul class="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] items-start gap-x-4 gap-y-2">
      <li v-for="offer in offers" :key="offer.activity.id">
        <ActionButton
          :label="offer.activity.name"
          :icon="offer.activity.place === 'table' ? 'i-lucide-dices' : 'i-lucide-hammer'"
          :disabled="offer.refusal !== null"
          :aria-describedby="offer.refusal ? `why-${offer.activity.id}` : undefined"
          color="neutral"
          variant="outline"
          class="w-full"
          @click="openOffer(offer, id)"
        />
        <p v-if="offer.refusal" :id="`why-${offer.activity.id}`" class="mt-1 text-xs text-muted">
          {{ campaign.words(offer.refusal) }}
        </p>
      </li>
    </ul>
  </PageSection>
</template>
