import { RECIPE_QUALITIES } from '../../model/codex'

/** The qualities that the GM picks, with no roll. */
export const UNROLLED = { improvised: 'Improvised', inferior: 'Inferior' } as const
export const QUALITIES = { ...UNROLLED, ...RECIPE_QUALITIES } as const
export type Quality = keyof typeof QUALITIES

export const isUnrolled = (quality: Quality): quality is keyof typeof UNROLLED => quality in UNROLLED

/** What a quality adds to rolls made with the item. */
export const IN_USE: Partial<Record<Quality, string>> = { improvised: '−1d4', inferior: '−1', masterwork: '+1' }

/** The qualities that can be enchanted, and the points that each adds to the enchanter's chance. */
const ENCHANTING_BONUS: Partial<Record<Quality, number>> = { superior: 0, masterwork: 5 }

export function enchantingText(quality: Quality): string {
  const bonus = ENCHANTING_BONUS[quality]
  return bonus === undefined ? 'Cannot be enchanted' : `Can be enchanted${bonus > 0 ? `, at +${bonus}%` : ''}`
}
