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

/** Where a character stands in a craft. */
export const STANDINGS = { general: 'Unranked', apprentice: 'Apprentice', ...RANKS } as const
export type Standing = keyof typeof STANDINGS

export const isRanked = (standing: Standing): standing is Rank => standing in RANKS

/** 0 for a junior journeyman, and −1 for anyone below. */
export const placeOf = (standing: Standing) => RANK_ORDER.indexOf(standing as Rank)

/** The ranks above junior journeyman, by which the benefits grow. */
export const stepsOf = (standing: Standing) => Math.max(0, placeOf(standing))

export const rankAfter = (standing: Standing): Rank | null => RANK_ORDER[placeOf(standing) + 1] ?? null

/** For the middle of a sentence. */
export const rankWord = (standing: Standing) => STANDINGS[standing].toLowerCase()
