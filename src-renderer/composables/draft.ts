import { isEqual } from 'es-toolkit'
import { computed, ref, watch, type Ref } from 'vue'
import { beginEdit, type Command } from '@shared/campaign'
import { withChanges } from '@shared/core/merge'
import { useCampaign } from '@/stores/campaign'
import { plain } from './plain'

export interface Draft {
  unsaved: Readonly<Ref<boolean>>
  discard(): void
}

/**
 * The values of a form that can be left without saving. What was changed is kept on this machine until it is saved or
 * discarded, and all the rest follows what is stored.
 */
export function useDraft<T extends object>(name: string, stored: () => T) {
  const campaign = useCampaign()
  const key = `draft ${campaign.ledger!.id} ${name}`
  const saved = computed(stored)
  const kept = JSON.parse(localStorage.getItem(key) ?? 'null') as { from: T; values: T } | null
  const values = ref(plain(kept ? withChanges(saved.value, kept.from, kept.values) : saved.value)) as Ref<T>
  const unsaved = computed(() => !isEqual(values.value, saved.value))

  watch(
    saved,
    (now, was) => {
      if (!isEqual(now, was)) values.value = plain(withChanges(now, was, plain(values.value)))
    },
    { flush: 'sync' },
  )
  watch(
    () => unsaved.value && JSON.stringify({ from: saved.value, values: values.value }),
    (text) => (text ? localStorage.setItem(key, text) : localStorage.removeItem(key)),
  )

  /** For a form that is closing, and so can go on showing its values. */
  const forget = () => localStorage.removeItem(key)

  function discard() {
    values.value = plain(saved.value)
    forget()
  }

  /** Sends only what was changed. */
  async function save(command: (values: T) => Command) {
    const changesIn = beginEdit(campaign.state, command(saved.value))
    const commit = await campaign.run(changesIn(command(plain(values.value))))
    discard()
    return commit
  }

  return { values, unsaved, forget, discard, save }
}
