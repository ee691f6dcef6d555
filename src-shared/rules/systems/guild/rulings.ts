import type { Ruling } from '../../model/system'

const ruling = (id: string, title: string, text: string): Ruling => ({ id: `guild.${id}`, title, text })

export const rulings = {
  naturals: ruling(
    'naturals',
    'A 1 always succeeds, and a 20 always fails',
    'So no target is too low to try, and none is so high that it is safe.',
  ),
  vettingRows: ruling(
    'vettingRows',
    'Vetting goes by the rank sought',
    'The chance depends on the rank that the student is training for, not on the one that they hold.',
  ),
  skippingRanks: ruling(
    'skippingRanks',
    'Ranks can be skipped',
    'A student may train for any rank that their skill choices open, without holding the one below.',
  ),
  teachingBands: ruling(
    'teachingBands',
    'A low score only warns',
    'The source ties whom a crafter can teach to their score. Guildwright points this out, and lets the vetting table decide.',
  ),
  upgrade: ruling(
    'upgrade',
    'Upgrades follow the worked example',
    'The source’s example of an upgrade disagrees with its formula. As in the example, difficulty takes nothing off the chance, and only the rise in difficulty adds days.',
  ),
  leased: ruling(
    'leased',
    'A leased workshop is just good enough',
    'It supports research of any difficulty, but adds nothing to the chance and does not grow.',
  ),
  noRecipe: ruling(
    'noRecipe',
    'Fine work can be tried without a recipe',
    'The source both demands a recipe and sets a penalty for having none. The work is allowed, with the penalty.',
  ),
  failureLoses: ruling(
    'failureLoses',
    'A failure loses the item',
    'Each item has a die of its own. When it fails, that item and its materials are gone.',
  ),
  neverPassesAim: ruling(
    'neverPassesAim',
    'No result passes the aim',
    'Finer work takes extra days, so a lucky die gives no more than the quality that was aimed at.',
  ),
  bands: ruling(
    'bands',
    'Rank widens the bands of quality',
    'A crafter may raise a successful die by one for each rank above junior journeyman. Guildwright always spends that as well as it can be spent.',
  ),
  generalSkill: ruling(
    'generalSkill',
    'The general skill is never lost',
    'A ranked crafter may do any job as an unranked one would. It is slower and dearer, but every success reaches the aim.',
  ),
  profitOnSale: ruling(
    'profitOnSale',
    'Profit counts when the work is sold',
    'It is the price got, less the materials. It goes to the maker’s skill, and only at an item’s first sale.',
  ),
  npcYears: ruling(
    'npcYears',
    'NPCs roll together',
    'Their years are counted from the day that the campaign began, and the point goes to their primary craft.',
  ),
}
