import { isEqual, mapValues, pickBy } from 'es-toolkit'
import { reactive, watch } from 'vue'
import { useRoute, useRouter, type LocationQuery } from 'vue-router'

type Value = string | number | boolean | null

/** A page's filters, kept in its address so that Back, a reload and a bookmark find them again. */
export function useAddressFilter<T extends Record<string, Value>>(blank: T, numbers: (keyof T)[] = []): T {
  const [route, router] = [useRoute(), useRouter()]
  const { path } = route

  const read = (query: LocationQuery) =>
    mapValues(blank, (empty, key) => {
      const text = query[key as string]
      if (typeof text !== 'string') return empty
      if (numbers.includes(key)) return /^-?\d{1,9}$/.test(text) ? Number(text) : empty
      return typeof empty === 'boolean' ? text === 'true' : text
    })
  const filter = reactive(read(route.query)) as T
  const written = () =>
    mapValues(
      pickBy(filter, (value, key) => value !== blank[key] && !Number.isNaN(value)),
      String,
    ) as LocationQuery

  const differs = () => route.path === path && !isEqual(written(), { ...route.query })
  watch(written, (query) => differs() && router.replace({ query }))
  watch(
    () => route.query,
    (query) => differs() && Object.assign(filter, read(query)),
  )
  return filter
}
