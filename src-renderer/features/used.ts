import type { CampaignState, CollectionName } from '@shared/campaign/records'

/** For a rail entry's `used`: whether the campaign holds a record of any of these kinds. */
export const hasAny =
  (...collections: CollectionName[]) =>
  (state: CampaignState) =>
    collections.some((collection) => Object.keys(state[collection]).length > 0)
