import type { CharacterSheetUses } from '../../model/sheet-uses'
import { craftNamed, craftsOf, guildOf, patronOf, scoreOf } from './crafter'
import { isRanked, RANKS, CRAFT_RANKS } from './ranks'
import { masterOf } from './roster'
import { craftSchema } from './sheets'

export const crafterSheetUses: CharacterSheetUses = {
  typical: { crafts: [{ choices: 1, points: 4, rank: 'Jm' }] },
  craftSkills: (character) =>
    craftsOf(character).map((craft) => ({ name: craft.name, score: scoreOf(character, craft) })),
  membership: (world, character) => ({
    guild: guildOf(world, character),
    patron: patronOf(world, character),
    ranks: craftsOf(character).flatMap(({ name, rank, recognised }) =>
      isRanked(rank) && recognised ? { rank: RANKS[rank], craft: name } : [],
    ),
    masterOf: (guild) => masterOf(world, guild),
  }),
  roster: {
    crafts: {
      ranks: CRAFT_RANKS,
      details: craftSchema.omit({ key: true, name: true, rank: true }),
      primary: (character) => craftNamed(character, null)?.name,
    },
    fill: ({ crafts }) => (crafts.length > 0 ? { crafts } : {}),
  },
}
