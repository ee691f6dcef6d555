import { createGlobalState, useColorMode } from '@vueuse/core'

export const APPEARANCES = { auto: 'Match the system', light: 'Light', dark: 'Dark' }
export type Appearance = keyof typeof APPEARANCES

export const useAppearance = createGlobalState(() => useColorMode().store)
