import { computed, shallowRef, watchEffect } from 'vue'
import { notifyFailure } from '@/composables/notices'
import { useFirstRows, type Pages, type StoredPages } from '@/composables/paging'
import { sortRows, type SortValue } from './sorting'

type Paged<Row> = Pages<Row> & Partial<StoredPages<Row>>
export type RowSource<Row> = readonly Row[] | Paged<Row>

const isPaged = <Row>(source: RowSource<Row>): source is Paged<Row> => !Array.isArray(source)

/** Only a whole list is ever sorted. */
export const canSort = <Row>(source: RowSource<Row>) => !isPaged(source) || !source.hasMore.value || !!source.readAll

/** The rows that a table draws. A list that comes a page at a time is read to its end before it is sorted. */
export function useTableRows<Row>(
  source: () => RowSource<Row>,
  order: () => { valueOf: (row: Row) => SortValue; descending: boolean } | null,
  atOnce: number,
) {
  const isSorted = computed(() => order() !== null)
  const read = shallowRef<Row[] | null>(null)
  watchEffect((onCleanup) => {
    // Dropped at once: the list may have changed because the players have begun to watch.
    read.value = null
    const list = source()
    if (!isSorted.value || !isPaged(list) || !list.hasMore.value) return
    const stop = new AbortController()
    onCleanup(() => stop.abort())
    list.readAll?.(stop.signal).then((rows) => stop.signal.aborted || (read.value = rows), notifyFailure)
  })

  const whole = computed(() => {
    const list = source()
    if (!isPaged(list)) return list
    return list.hasMore.value ? read.value : list.rows.value
  })
  const inMemory = useFirstRows(() => {
    const [rows, how] = [whole.value ?? [], order()]
    return how ? sortRows(rows, how.valueOf, how.descending) : rows
  }, atOnce)

  return {
    pages: computed((): Paged<Row> => {
      const list = source()
      return isPaged(list) && !isSorted.value ? list : inMemory
    }),
    isReading: computed(() => isSorted.value && !whole.value),
  }
}
