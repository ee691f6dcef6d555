import { computed, ref, shallowRef, watchEffect } from 'vue'
import { Refused } from '@shared/core/refused'
import { produce, type HandoutKind, type Production } from '@shared/handouts/model/kind'
import { ALL_TIME, type Span } from '@shared/handouts/model/reader'
import { messageOf } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { chosenParts } from './look'
import { openReader } from './source'

type Outcome = Production | { fault: string }

/** The GM's choices for one kind of handout, and what they come to. It is made afresh whenever anything changes. */
export function useDesk(kind: HandoutKind, query: Record<string, unknown>) {
  const campaign = useCampaign()
  const chosen = ref(String(query.subject ?? ''))
  const subjects = computed(() => kind.subject?.options(campaign.state, chosen.value) ?? [])
  const subject = computed({
    get: () => (subjects.value.find(({ value }) => value === chosen.value) ?? subjects.value[0])?.value ?? '',
    set: (value) => (chosen.value = value),
  })
  const span = shallowRef<Span | null>(kind.takesSpan ? null : ALL_TIME)
  const switched = ref(kind.switch?.on ?? false)
  const parts = chosenParts(kind)
  const gmCopy = ref(false)

  async function make(signal: AbortSignal): Promise<Outcome> {
    if (!span.value) throw new Refused('Choose the dates that it covers.')
    return produce(kind, openReader(gmCopy.value, signal), {
      subject: subject.value,
      span: span.value,
      switched: switched.value,
      parts: [...parts.value],
    })
  }

  const outcome = shallowRef<Outcome | null>(null)
  const busy = ref(true)
  let latest: Promise<Outcome>
  watchEffect(
    async (onCleanup) => {
      const stop = new AbortController()
      onCleanup(() => stop.abort())
      busy.value = true
      latest = make(stop.signal).catch((error) => ({ fault: messageOf(error) }))
      const made = await latest
      if (!stop.signal.aborted) [outcome.value, busy.value] = [made, false]
    },
    { flush: 'post' },
  )

  const allowed = (made: Outcome | null) =>
    made && 'reader' in made && !(made.reader.gmCopy && campaign.playersWatching) ? made : null
  return {
    subjects,
    subject,
    span,
    switched,
    parts,
    gmCopy,
    busy,
    shown: computed(() => allowed(outcome.value)),
    fault: computed(() => (outcome.value && 'fault' in outcome.value ? outcome.value.fault : null)),
    /** Waits for the present choices, so that a quick click never saves the handout before. */
    settled: async () => allowed(await latest),
  }
}
