import { computed, ref } from 'vue'
import { byName } from '@shared/core/words'

/** Records by name, with the archived ones left out until they are asked for. */
export function useListing<T extends { name: string; archived: boolean }>(
  collection: () => Readonly<Record<string, T>>,
) {
  const showArchived = ref(false)
  const all = computed(() => Object.values(collection()).sort(byName))
  return {
    showArchived,
    isEmpty: computed(() => all.value.length === 0),
    hasArchived: computed(() => all.value.some(({ archived }) => archived)),
    records: computed(() => all.value.filter(({ archived }) => showArchived.value || !archived)),
  }
}
