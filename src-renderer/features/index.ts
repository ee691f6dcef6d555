import type { CampaignState } from '@shared/campaign/records'
import type { Feature } from './feature'

export const FEATURES = Object.values(import.meta.glob<Feature>('./*/feature.ts', { eager: true, import: 'default' }))

/** Those of the entries that apply to a campaign, in their order. */
export const applying = <T extends { order?: number; when?(state: CampaignState): boolean }>(
  entries: T[],
  state: CampaignState,
): T[] => entries.filter((entry) => entry.when?.(state) ?? true).sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
