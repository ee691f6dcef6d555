import { computedAsync } from '@vueuse/core'
import type { UnsettledPurse } from '@shared/campaign/story'
import { openReader } from './source'

/** Those of some purses that their players keep, and have something to write down for. */
export const useUnsettled = (accounts: () => readonly string[]) =>
  computedAsync(async (): Promise<UnsettledPurse[]> => {
    const reader = openReader(false)
    const purses = await Promise.all(accounts().map((account) => reader.unsettled(account)))
    return purses.filter((purse) => purse !== null).filter(({ changeCp, balanceCp }) => changeCp !== 0 || balanceCp < 0)
  }, [])
