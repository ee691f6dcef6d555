import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import { useCampaign } from '@/stores/campaign'
import { notifyFailure } from './notices'

export interface Pages<T> {
  rows: Readonly<Ref<T[]>>
  hasMore: Readonly<Ref<boolean>>
  more(): void
}

export interface StoredPages<T> extends Pages<T> {
  /** False until the first page has been read. */
  loaded: Readonly<Ref<boolean>>
  /** Every row, for sorting. An effect that calls it runs again when the list changes. */
  readAll(signal: AbortSignal): Promise<T[]>
}

/**
 * The start of a long list, so that a crowded screen draws as fast as an empty one. A list that overflows its first page
 * starts with only `whenCrowded` rows, for rows that are slow to draw.
 */
export function useFirstRows<T>(all: () => readonly T[], pageSize = 100, whenCrowded = pageSize): Pages<T> {
  const added = ref(0)
  const list = computed(all)
  const count = computed(() => (list.value.length > pageSize ? whenCrowded : pageSize) + added.value)
  return {
    rows: computed(() => list.value.slice(0, count.value)),
    hasMore: computed(() => list.value.length > count.value),
    more: () => void (added.value += pageSize),
  }
}

/** Rows read from storage a page at a time. They are read again when the campaign, or anything that `read` uses, changes. */
export function useStoredRows<T>(read: () => AsyncIterator<T>, pageSize = 50): StoredPages<T> {
  const campaign = useCampaign()
  const rows = shallowRef<T[]>([])
  const count = ref(pageSize)
  const loaded = ref(false)
  let source: { iterator: AsyncIterator<T>; read: T[] }

  async function fill() {
    const mine = source
    // One row past the page tells whether there is more.
    while (mine === source && mine.read.length <= count.value) {
      const next = await mine.iterator.next()
      if (next.done) break
      mine.read.push(next.value)
    }
    if (mine !== source) return
    rows.value = [...mine.read]
    loaded.value = true
  }

  const begin = () => [read(), campaign.state] as const
  watch(
    begin,
    ([iterator]) => {
      source = { iterator, read: [] }
      fill().catch(notifyFailure)
    },
    { immediate: true },
  )

  return {
    loaded,
    rows: computed(() => rows.value.slice(0, count.value)),
    hasMore: computed(() => rows.value.length > count.value),
    more() {
      count.value += pageSize
      fill().catch(notifyFailure)
    },
    async readAll(signal) {
      const [iterator] = begin()
      const all: T[] = []
      for (let next; !signal.aborted && !(next = await iterator.next()).done;) all.push(next.value)
      return all
    },
  }
}
