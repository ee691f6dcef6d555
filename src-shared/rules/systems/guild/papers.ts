import type { Papers } from '../../model/papers'
import { craftsOf, guildOf, patronOf } from './crafter'
import { isRanked, RANKS } from './ranks'
import { masterOf } from './roster'
import type { Rules } from './rules'

export const papers: Papers<Rules> = {
  membership(world, character) {
    const guild = guildOf(world, character) ?? patronOf(world, character)
    return {
      guild,
      master: guild && masterOf(world, guild),
      ranks: craftsOf(character).flatMap(({ name, rank, recognised }) =>
        isRanked(rank) && recognised ? { rank: RANKS[rank], craft: name } : [],
      ),
    }
  },
}
