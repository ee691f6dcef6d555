import { useEventListener } from '@vueuse/core'
import { ref, watch } from 'vue'

const KEY = 'playersWatching'

/**
 * Whether players can see this window. Each window keeps its own answer through a reload. A new window, as after a
 * crash, starts covered if the last answer was yes or another window is covered.
 */
export function usePlayersWatching() {
  const watching = ref((sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY)) === 'true')
  sessionStorage.setItem(KEY, String(watching.value))
  watch(
    watching,
    (now) => {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, String(now))
    },
    { flush: 'sync' },
  )
  useEventListener('storage', ({ key, newValue }) => {
    if (key === KEY && newValue === 'false' && watching.value) localStorage.setItem(KEY, 'true')
  })
  return watching
}
