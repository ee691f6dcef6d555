import { uniq } from 'es-toolkit'
import type { RuleSystem } from './model/system'
import { SYSTEMS } from './systems'

const ANY = 'any'
export const ANOTHER_GAME = 'Another game'

/** The games that a table may play, by the short tags of the systems that serve them. */
export const GAMES: readonly string[] = uniq(SYSTEMS.flatMap(({ games }) => games)).filter((game) => game !== ANY)

export const suits = ({ games }: RuleSystem, game: string) =>
  games.length === 0 || games.includes(ANY) || games.includes(game)

/** What a new campaign of that game starts with: its first system, its supplements, and those that name no game. */
export function usualSystems(game: string): string[] {
  const main = SYSTEMS.find(({ games }) => games.includes(game))
  const general = SYSTEMS.filter(({ games, supplement }) => games.length === 0 || (supplement && games.includes(game)))
  return [...(main ? [main] : []), ...general].map(({ id }) => id)
}
