import { memoize } from 'es-toolkit'
import { computed, shallowRef } from 'vue'
import { loadLibrary, workSearch, type Library, type WorkSearch } from '@shared/campaign/catalog'
import { remembered } from '@shared/core/remembered'
import { systemsIn } from '@shared/rules/registry'
import { useCampaign } from '@/stores/campaign'

const NO_LIBRARY: Library = new Map()
const libraryOf = memoize((systems: string) => {
  const library = shallowRef(NO_LIBRARY)
  void loadLibrary(systemsIn(systems.split(' '))).then((loaded) => (library.value = loaded))
  return library
})

/** Indexing is done once for each library, settings and catalog, however many forms search them. */
const searches = remembered((_: Library) => remembered((_: object) => new WeakMap<object, WorkSearch>()))

/** The open campaign's magic items and spells. It is empty until they have loaded. */
export function useLibrary() {
  const campaign = useCampaign()
  const systems = computed(() => campaign.state.settings.systems.join(' '))
  return computed(() => libraryOf(systems.value).value)
}

/** The open campaign's search for work. Until `loaded`, it lacks the magic items and spells. */
export function useWorkSearch() {
  const campaign = useCampaign()
  const library = useLibrary()
  const search = computed(() => {
    const { state } = campaign
    const known = searches(library.value)(state.settings)
    return known.get(state.catalog) ?? known.set(state.catalog, workSearch(state, library.value)).get(state.catalog)!
  })
  return { search, loaded: computed(() => library.value !== NO_LIBRARY) }
}
