/** The vetted ranks, from lowest to highest. */
export const RANKS = {
  JJm: 'Junior journeyman',
  Jm: 'Journeyman',
  SJm: 'Senior journeyman',
  M: 'Master',
  CM: 'Craft master',
} as const
export type Rank = keyof typeof RANKS
export const RANK_ORDER = Object.keys(RANKS) as Rank[]

/** Every rank that a character can have in a craft, vetted or not. */
export const CRAFT_RANKS = { general: 'Unranked', apprentice: 'Apprentice', ...RANKS } as const
export type CraftRank = keyof typeof CRAFT_RANKS

export const isRanked = (rank: CraftRank): rank is Rank => rank in RANKS

/** 0 for a junior journeyman, and −1 for anyone below. */
export const placeOf = (rank: CraftRank) => RANK_ORDER.indexOf(rank as Rank)

/** The ranks above junior journeyman, by which the benefits grow. */
export const stepsOf = (rank: CraftRank) => Math.max(0, placeOf(rank))

export const rankAfter = (rank: CraftRank): Rank | null => RANK_ORDER[placeOf(rank) + 1] ?? null

/** For the middle of a sentence. */
export const rankWord = (rank: CraftRank) => CRAFT_RANKS[rank].toLowerCase()
