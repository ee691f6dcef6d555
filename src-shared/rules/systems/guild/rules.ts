import { mapValues } from 'es-toolkit'
import { z } from 'zod'
import { GP, SP } from '../../../core/money'
import { HARDEST_RECIPE, RECIPE_QUALITIES, RECIPE_SOURCES, type RecipeSource } from '../../model/codex'
import { field, rowFields } from '../../model/fields'
import { repairRules } from '../../kits/repair-by-crafting'
import { rankWord, RANK_ORDER, RANKS, type Rank } from './ranks'
import { rulings } from './rulings'

const whole = (label: string, value: number, most = 100, least = 0) =>
  field.number(label, least, most, { default: value })
const inSilver = (label: string, sp: number, positive = false) => field.money(label, { default: sp * SP, positive })

/** `chances` are by the trainer's rank, lowest first. At 0 that trainer cannot teach it. */
const training = (rank: Rank, weeks: number, gpAWeek: number, teachingScore: number, chances: number[]) =>
  field.group(RANKS[rank], {
    weeks: whole('Weeks', weeks, 520, 1),
    weeklyCp: field.money('Fee for a week', { default: gpAWeek * GP }),
    ...mapValues(RANKS, (_, trainer) =>
      whole(`Chance under a ${rankWord(trainer)}`, chances[RANK_ORDER.indexOf(trainer)]!),
    ),
    teachingScore: field.number('Score that a trainer should have', 0, 100, {
      default: teachingScore,
      ruling: rulings.teachingBands,
    }),
  })

const quality = (label: string, penalty: number, extraDays: number, valuePercent: number, difficulty: number) =>
  field.group(label, {
    penalty: whole('Penalty', penalty),
    extraDays: whole('Extra days', extraDays, 1000),
    valuePercent: whole('Value, in per cent', valuePercent, 10_000),
    difficulty: whole('Suggested difficulty of a recipe', difficulty, HARDEST_RECIPE),
  })

const unrolled = (label: string) => field.group(label, { valuePercent: whole('Value, in per cent', 100, 10_000) })

const SOURCE_XP: Record<RecipeSource, number> = { treasure: 500, guild: 250, trade: 100, theft: 100, replacement: 0 }

export const rulesSchema = z.strictObject({
  upgradeResearch: field.oneOf(
    'Research of an upgrade follows',
    { example: 'The worked example', formula: 'The formula' },
    { default: 'example', ruling: rulings.upgrade },
  ),
  recipeGuaranteesQuality: field.flag('A success under a good enough recipe reaches the aim', {
    ruling: rulings.bands,
  }),
  naturals: field.flag('A natural 1 succeeds and a natural 20 fails', { default: true, ruling: rulings.naturals }),
  fineWorkNeedsRecipe: field.flag('Ranked work above fair needs a recipe', { ruling: rulings.noRecipe }),
  resultMayPassAim: field.flag('A lucky die can pass the aim', { ruling: rulings.neverPassesAim }),
  rankedMayWorkAsGeneral: field.flag('A ranked crafter may work by the general skill', {
    default: true,
    ruling: rulings.generalSkill,
  }),
  salvagePercent: field.number('Materials saved from a failed item, in per cent', 0, 100, {
    default: 0,
    ruling: rulings.failureLoses,
  }),
  ranksInOrder: field.flag('Ranks must be gained one at a time', { ruling: rulings.skippingRanks }),
  teachingScoreRequired: field.flag('A trainer must have the score to teach', { ruling: rulings.teachingBands }),
  leasedMeetsMinimum: field.flag('A leased workshop supports any research', { default: true, ruling: rulings.leased }),
  qualityLimits: field.list('Best quality of a craft', 'craft', {
    name: field.name('Craft'),
    best: field.oneOf('No better than', RECIPE_QUALITIES, { default: 'superior' }),
  }),
  training: field.group(
    'Training and vetting, by the rank sought',
    {
      JJm: training('JJm', 1, 100, 9, [60, 80, 95, 99, 99]),
      Jm: training('Jm', 2, 250, 13, [1, 50, 70, 90, 95]),
      SJm: training('SJm', 4, 500, 13, [0, 1, 40, 60, 80]),
      M: training('M', 8, 750, 16, [0, 0, 1, 30, 50]),
      CM: training('CM', 12, 1000, 16, [0, 0, 0, 1, 20]),
    },
    { ruling: rulings.vettingRows },
  ),
  workshops: field.group('Workshops', {
    baseCp: inSilver('Minimum value for research, before difficulty', 2000),
    perDifficultyCp: inSilver('More for each point of difficulty', 2000),
    bonusStepCp: inSilver('Value above that for each point of chance', 2000, true),
    mostBonus: whole('Maximum points of chance', 10),
    growthPercent: whole('Growth, in per cent of an attempt’s cost', 10),
  }),
  research: field.group('Research', {
    multiplier: whole('Chance for each point of score and level', 2),
    penalty: whole('Less for each point of difficulty', 3),
    newItemPenalty: whole('The same, for a wholly new item', 5),
    upgradeBonus: whole('More on an upgrade, for each rank above journeyman', 5),
    bestChance: whole('Best chance', 94, 100, 1),
    days: whole('Days, before the extra ones', 7, 1000),
    perDifficultyCp: inSilver('Cost for each point of difficulty', 1000),
    perExtraDayCp: inSilver('Cost for each extra day', 1000),
    xp: whole('XP for each point of difficulty', 1000, 1e6),
    newItemXp: whole('The same, for a wholly new item', 1500, 1e6),
    failureXp: whole('The same, for a failure', 100, 1e6),
  }),
  acquiredXp: field.group(
    'XP for each point of difficulty, without research',
    mapValues(RECIPE_SOURCES, (label, source) => whole(label, SOURCE_XP[source], 1e6)),
  ),
  qualities: field.group('Qualities', {
    improvised: unrolled('Improvised'),
    inferior: unrolled('Inferior'),
    fair: quality('Fair', 0, 0, 100, 0),
    excellent: quality('Excellent', 2, 1, 110, 2),
    superior: quality('Superior', 4, 3, 120, 4),
    masterwork: quality('Masterwork', 6, 7, 200, 6),
  }),
  ownQualities: field.list(
    'Your own qualities',
    'quality',
    {
      ...rowFields,
      like: field.oneOf('Rolled as', RECIPE_QUALITIES, { default: 'masterwork' }),
      penalty: whole('Penalty', 6),
      extraDays: whole('Extra days', 7, 1000),
      valuePercent: whole('Value, in per cent', 200, 10_000),
    },
    { help: 'Each is rolled for as one of the book’s, and uses its recipes, but has figures of its own.' },
  ),
  crafting: field.group('Crafting', {
    materialsPercent: whole('Materials, in per cent of the price', 50, 1000),
    savingPerRank: whole('Less for each rank above junior journeyman', 5),
    dayCp: inSilver('Materials worked in a day', 100, true),
    piecesPerRank: whole('More cheap items in a lot, for each rank', 1, 10),
    daysPerRank: whole('Days saved on an expensive item, for each rank', 1),
    bandPerRank: field.number('Width of a band of quality, for each rank', 0, 20, {
      default: 1,
      ruling: rulings.bands,
    }),
    masterworkScore: whole('Score for masterwork by the general skill', 18),
  }),
  careers: field.group('Careers', {
    profitPerPointCp: field.money('A player character’s profit for a point of skill', {
      default: 200_000 * SP,
      positive: true,
      ruling: rulings.profitOnSale,
    }),
    npcYears: field.number('Years between an NPC’s rolls', 1, 100, { default: 5, ruling: rulings.npcYears }),
    usualWorkScore: whole('Score that nearly always finds work', 13),
    sureWorkScore: whole('Score that always finds work', 18),
  }),
  treasure: field.group('Components in treasure', {
    chance: whole('Chance, in per cent', 10),
    percent: whole('Part of its value, in per cent', 10),
  }),
  ...repairRules,
})
export type Rules = z.infer<typeof rulesSchema>
