<script setup lang="ts">
import { computedAsync, useLocalStorage } from '@vueuse/core'
import { computed, reactive, ref, watch } from 'vue'
import type { Fact } from '@shared/campaign/records'
import { chatMessagesOf, type Message } from '@shared/handouts/messages'
import type { Span } from '@shared/handouts/model/reader'
import { playersIn } from '@shared/handouts/parts/players'
import { painted } from '@/composables/busy'
import { notifyFailure } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { onLetter } from './keys'
import SettleButton from './SettleButton.vue'
import { openReader } from './source'

/** `facts` are the span's, where they are at hand. Messages are always made from the players' view. */
const { span, facts = undefined } = defineProps<{ span: Span; facts?: Fact[] }>()
const emit = defineEmits<{ settled: [seq: number] }>()
const campaign = useCampaign()
const party = computed(() => playersIn(campaign.state).flatMap(({ characters }) => characters))
const all = computedAsync(
  async () => {
    const reader = openReader(false)
    // What stands beside the messages need not wait for them.
    await painted()
    return chatMessagesOf(facts ? reader.provide(span, facts) : reader, span)
  },
  null,
  { onError: notifyFailure },
)

const AUDIENCES = [
  { value: 'players', label: 'One for each player' },
  { value: 'table', label: 'One for the table' },
]
const audience = useLocalStorage<'players' | 'table'>('messagesFor', 'players')
const messages = computed(() => all.value?.[audience.value] ?? [])
const place = ref(0)
const next = computed(() => messages.value[place.value])
const copied = reactive(new Set<string>())
watch(audience, () => (place.value = 0))

const copy = ({ to, text }: Message) => navigator.clipboard.writeText(text).then(() => copied.add(to), notifyFailure)

async function copyAt(index: number) {
  const message = messages.value[index]
  if (message && (await copy(message))) place.value = index + 1
}
const copyNext = () => copyAt(place.value)
onLetter('c', copyNext)

/** Only a very large table needs more than one. */
const nextCall = computed(() => all.value?.call.find(({ to }) => !copied.has(to)))
const copyCall = () => all.value && copy(nextCall.value ?? all.value.call[0]!)

/** As chat will show it. */
const withoutMarks = (text: string) => text.replace(/\\(.)|\*/g, '$1')
const QUIET = { color: 'neutral', variant: 'outline', size: 'sm' } as const
</script>

<template>
  <section aria-label="Messages" class="card space-y-3 p-3">
    <URadioGroup v-model="audience" :items="AUDIENCES" legend="Messages for chat" size="sm" />
    <UButton
      :label="next ? `Copy for ${next.to}` : all ? 'All copied' : 'Writing…'"
      :icon="next || !all ? 'i-lucide-copy' : 'i-lucide-check'"
      :variant="next ? 'solid' : 'outline'"
      aria-keyshortcuts="C"
      class="w-full"
      @click="void copyNext()"
    >
      <template #trailing><UKbd v-if="next" value="C" aria-hidden="true" class="ms-auto" /></template>
    </UButton>
    <p role="status" class="line-clamp-4 h-20 text-sm whitespace-pre-line text-muted wrap-anywhere">
      {{ next ? withoutMarks(next.text) : all && 'Choose a name to copy it again.' }}
    </p>
    <div class="flex max-h-22 flex-wrap gap-1 overflow-y-auto">
      <UButton
        v-for="({ to }, index) in messages"
        :key="index"
        :label="to"
        :aria-label="`${to}: ${copied.has(to) ? 'copied' : 'not yet copied'}`"
        :icon="copied.has(to) ? 'i-lucide-check' : undefined"
        color="neutral"
        :variant="index === place ? 'subtle' : 'soft'"
        size="xs"
        class="max-w-44"
        @click="void copyAt(index)"
      />
    </div>
    <UButton
      label="Copy the call for orders"
      :icon="all && !nextCall ? 'i-lucide-check' : 'i-lucide-message-circle-question'"
      v-bind="QUIET"
      @click="void copyCall()"
    />
    <SettleButton :accounts="party" @settled="emit('settled', $event)" />
  </section>
</template>
