<script setup lang="ts">
import { unrefElement } from '@vueuse/core'
import { computed, useTemplateRef, type ComponentPublicInstance } from 'vue'
import { factsShown } from '@shared/campaign/player-view'
import type { Fact } from '@shared/campaign/records'
import { digestOf, idleText, totalsShown } from '@shared/campaign/story'
import { nowText, type surplusDice } from '@shared/campaign/time'
import type { Day } from '@shared/core/calendar'
import { playersIn } from '@shared/handouts/parts/players'
import { advanceChoice } from '@shared/handouts/parts/span'
import { EVERYONE } from '@shared/handouts/parts/subjects'
import ShowMore from '@/components/ShowMore.vue'
import { notifyFailure } from '@/composables/notices'
import { useFirstRows } from '@/composables/paging'
import { router } from '@/router'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'
import { onLetter } from '../handouts/keys'
import MessageCopier from '../handouts/MessageCopier.vue'
import { openReader } from '../handouts/source'
import StoryChapter from './StoryChapter.vue'
import StoryThread from './StoryThread.vue'
import SurplusDice from './SurplusDice.vue'

/** `seqs` are the commits that it tells of: one, and another for each stop for dice. `from` is the day that they began. */
const { facts, seqs, from } = defineProps<{
  facts: Fact[]
  seqs: number[]
  from: Day
  surplus: ReturnType<typeof surplusDice>
}>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const { span } = advanceChoice(seqs[0]!, from)
const digest = computed(() => digestOf(campaign.state, factsShown(campaign.viewer, facts)))
const chapters = useFirstRows(() => digest.value.chapters.filter(({ isBystander }) => !isBystander), 16, 8)
const setbacks = useFirstRows(() => digest.value.setbacks, 20, 6)
const hasPlayers = computed(() => playersIn(campaign.state).length > 0)

async function savePacket() {
  if (!hasPlayers.value) return
  const { savePacketForAll } = await import('../handouts/saving')
  await savePacketForAll(span, openReader(false).provide(span, facts))
}
onLetter('p', savePacket)

/** Undo all this takes back all that is told, with what the GM did while time was stopped, and purses settled from here. */
const lastTold = campaign.state.head.seq
const settlings: number[] = []
const isOurs = (seq: number) => (seq >= seqs[0]! && seq <= lastTold) || settlings.includes(seq)

const done = useTemplateRef<ComponentPublicInstance>('done')
function focusDone(event: Event) {
  event.preventDefault()
  unrefElement(done)?.focus()
}

function printReports() {
  emit('close')
  void router.push({
    path: '/handouts/report',
    query: { subject: EVERYONE, from, advance: seqs[0] },
  })
}

async function undoAll() {
  emit('close')
  while (isOurs(campaign.ledger?.state.head.undo ?? 0)) if (!(await campaign.undo().catch(notifyFailure))) return
}

useGuideTopic('guide/passing-time#what-happened')
</script>

<template>
  <UModal
    title="What happened"
    :content="{ onOpenAutoFocus: focusDone }"
    :description="`It is now ${nowText(campaign.state)}.`"
    :ui="{
      content: hasPlayers ? 'max-w-5xl' : 'max-w-3xl',
      body: 'flex gap-6 max-md:flex-col md:items-start',
      footer: 'flex-wrap gap-2',
    }"
  >
    <template #body>
      <div class="w-full min-w-0 flex-1 space-y-3">
        <dl class="card flex flex-wrap justify-around gap-x-6 px-3 py-1.5 text-center empty:hidden">
          <div
            v-for="{ label, value } in totalsShown(campaign.state, digest, campaign.today - from)"
            :key="label"
            :data-figure="label"
          >
            <dt class="text-xs text-muted">{{ label }}</dt>
            <dd class="font-serif text-lg font-semibold text-highlighted" data-value>{{ campaign.words(value) }}</dd>
          </div>
        </dl>
        <section v-if="digest.setbacks.length > 0" aria-label="What went wrong" class="border-s-3 border-warning ps-3">
          <h3 class="caption">What went wrong</h3>
          <p v-for="({ who, text }, index) in setbacks.rows.value" :key="index" class="text-sm wrap-anywhere">
            <span class="font-semibold text-highlighted">{{ campaign.nameOf(who) }}:</span>
            {{ campaign.words(text) }}
          </p>
          <ShowMore :pages="setbacks" />
        </section>
        <p v-if="digest.chapters.length === 0" class="text-muted">
          The time passed quietly. Nobody had work that they could do.
        </p>
        <StoryChapter v-for="chapter in chapters.rows.value" :key="chapter.who" :chapter />
        <ShowMore :pages="chapters" />
        <StoryThread v-for="(thread, index) in digest.others" :key="index" :thread />
        <p v-if="digest.idle.length > 0" class="text-sm text-muted wrap-anywhere">
          {{ campaign.words(idleText(digest)!) }}
        </p>
        <SurplusDice :surplus />
      </div>
      <MessageCopier
        v-if="hasPlayers"
        :span
        :facts
        class="top-0 shrink-0 md:sticky md:w-68"
        @settled="settlings.push($event)"
      />
    </template>
    <template #footer>
      <UButton
        label="Undo all this"
        icon="i-lucide-undo-2"
        color="neutral"
        variant="ghost"
        class="me-auto"
        @click="undoAll"
      />
      <UButton label="Print reports" icon="i-lucide-printer" color="neutral" variant="outline" @click="printReports" />
      <UButton
        v-if="hasPlayers"
        label="Save the packet"
        icon="i-lucide-file-down"
        color="neutral"
        variant="outline"
        aria-keyshortcuts="P"
        loading-auto
        @click="savePacket"
      >
        <template #trailing><UKbd value="P" aria-hidden="true" /></template>
      </UButton>
      <UButton ref="done" label="Done" @click="emit('close')" />
    </template>
  </UModal>
</template>
