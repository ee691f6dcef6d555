// Shared by the PF2 system and the importers of that game's files.

export const RANKS = { trained: 'Trained', expert: 'Expert', master: 'Master', legendary: 'Legendary' } as const
export type Rank = keyof typeof RANKS
export const RARITIES = { common: 'Common', uncommon: 'Uncommon', rare: 'Rare', unique: 'Unique' } as const

export const PROFICIENCIES = { untrained: 'Untrained', ...RANKS } as const
export type Proficiency = keyof typeof PROFICIENCIES
